import type { FilePieces } from '#engine';
import type { TaskOrder } from '../protocol.ts';
import type { InputPiece } from '../worker/service.ts';

/** Small enough to stay in the cache, and never to hold up the caller's thread. */
const PIECE_BYTES = 4 << 20;

/** The map tasks' output, kept so that a reducer can be retried or replayed. */
export class Segments {
  readonly #outputs = new Map<number, FilePieces>();

  keep(task: number, output: FilePieces): void {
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
    for (const bytes of inputs.flatMap((input) => this.#partsOf(input))) {
      for (let from = 0; from < bytes.length; ) {
        const count = Math.min(bytes.length - from, piece.length - filled);
        piece.set(bytes.subarray(from, from + count), filled);
        from += count;
        filled += count;
        if (filled < piece.length && offset + filled < size) continue;
        piece = new Uint8Array(await deliver({ size, offset, length: filled, buffer: piece.buffer }));
        offset += filled;
        filled = 0;
      }
    }
  }

  #partsOf({ task, begin, end }: TaskOrder['inputs'][number]): Uint8Array[] {
    const output = this.#outputs.get(task);
    if (!output?.[0]) throw new Error(`Task ${task} has given no output.`);
    const length = output[0].byteLength;
    const first = Math.floor(begin / length);
    return output.slice(first, Math.ceil(end / length)).map((buffer, index) => {
      const start = (first + index) * length;
      return new Uint8Array(buffer).subarray(Math.max(0, begin - start), end - start);
    });
  }
}
