import type { TaskOrder } from '../protocol.ts';

/** Copied in a few milliseconds, so that gathering a large input never holds up the caller's thread. */
const PIECE_BYTES = 8 << 20;

export interface InputPiece {
  /** Of the whole input. */
  readonly size: number;
  readonly offset: number;
  readonly bytes: ArrayBuffer;
}

/** The map tasks' output, kept so that a reducer can be retried or replayed. */
export class Segments {
  readonly #outputs = new Map<number, ArrayBuffer>();

  keep(task: number, output: ArrayBuffer): void {
    this.#outputs.set(task, output);
  }

  /** Copies an order's inputs, end to end, into buffers that can be handed over. */
  *gather({ inputs }: TaskOrder): Generator<InputPiece> {
    const size = inputs.reduce((sum, { begin, end }) => sum + end - begin, 0);
    let offset = 0;
    let piece = new Uint8Array(Math.min(size, PIECE_BYTES));
    let filled = 0;
    for (const { task, begin, end } of inputs) {
      const output = this.#outputs.get(task);
      if (!output) throw new Error(`Task ${task} has given no output.`);
      for (let from = begin; from < end; ) {
        const count = Math.min(end - from, piece.length - filled);
        piece.set(new Uint8Array(output, from, count), filled);
        from += count;
        filled += count;
        if (filled < piece.length) continue;
        yield { size, offset, bytes: piece.buffer };
        offset += filled;
        piece = new Uint8Array(Math.min(size - offset, PIECE_BYTES));
        filled = 0;
      }
    }
  }
}
