import type { TaskOrder } from '../protocol.ts';
import type { InputPiece } from '../worker/service.ts';

/** Small enough to stay in the cache, and never to hold up the caller's thread. */
const PIECE_BYTES = 4 << 20;

/** The map tasks' output, kept so that a reducer can be retried or replayed. */
export class Segments {
  readonly #outputs = new Map<number, ArrayBuffer>();

  keep(task: number, output: ArrayBuffer): void {
    this.#outputs.set(task, output);
  }

  /**
   * Copies an order's inputs, end to end, a piece at a time. `deliver` may hand the piece's buffer over, and gives it
   * back: fresh memory for each would cost more than the copy.
   */
  async gather({ inputs }: TaskOrder, deliver: (piece: InputPiece) => Promise<ArrayBuffer>): Promise<void> {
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
        if (filled < piece.length && offset + filled < size) continue;
        piece = new Uint8Array(await deliver({ size, offset, length: filled, buffer: piece.buffer }));
        offset += filled;
        filled = 0;
      }
    }
  }
}
