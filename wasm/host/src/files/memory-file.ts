import { type FileData, sizeOf } from '../workspace.ts';

/** Reads a Blob before returning, which only a browser's worker can do. */
export type BlobReader = (blob: Blob) => ArrayBuffer;

/** From here on, copying a file to every worker costs more than reading it back from a Blob. */
const BLOB_BYTES = 1 << 20;
const MOST_BYTES_AHEAD = 4 << 20;

/** One for the whole worker, however many files it reads. */
let lastRead: { readonly blob: Blob; readonly start: number; readonly bytes: Uint8Array } | undefined;

/** A file in memory: the data that it started with, then all that was appended. */
export class MemoryFile {
  #pieces: FileData[];
  #size: number;

  constructor(
    data: FileData,
    private readonly readBlob: BlobReader | undefined,
  ) {
    this.#pieces = [data];
    this.#size = sizeOf(data);
  }

  get size(): number {
    return this.#size;
  }

  /** Keeps the array. */
  append(bytes: Uint8Array<ArrayBuffer>): void {
    this.#pieces.push(bytes);
    this.#size += bytes.length;
  }

  read(offset: number, into: Uint8Array): number {
    const data = this.contents();
    const end = offset + into.length;
    const bytes = data instanceof Uint8Array ? data.subarray(offset, end) : this.#readAhead(data, offset, end);
    into.set(bytes);
    return bytes.length;
  }

  contents(): FileData {
    if (this.#pieces.length > 1) this.#pieces = [this.#join()];
    return this.#pieces[0] as FileData;
  }

  /** Each read of a Blob is a round trip to another process, so a file that is read in order is fetched in long runs. */
  #readAhead(blob: Blob, start: number, end: number): Uint8Array {
    const known = lastRead?.blob === blob && start >= lastRead.start ? lastRead : undefined;
    const knownEnd = known ? known.start + known.bytes.length : -1;
    if (known && Math.min(end, blob.size) <= knownEnd)
      return known.bytes.subarray(start - known.start, end - known.start);
    const ahead = known && start <= knownEnd ? Math.min(4 * known.bytes.length, MOST_BYTES_AHEAD) : 0;
    lastRead = { blob, start, bytes: this.#bytesOf(blob.slice(start, Math.max(end, start + ahead))) };
    return lastRead.bytes.subarray(0, end - start);
  }

  #join(): FileData {
    if (this.readBlob && this.#size >= BLOB_BYTES) return new Blob(this.#pieces);
    const whole = new Uint8Array(this.#size);
    let offset = 0;
    for (const piece of this.#pieces) {
      whole.set(this.#bytesOf(piece), offset);
      offset += sizeOf(piece);
    }
    return whole;
  }

  #bytesOf(data: FileData): Uint8Array {
    if (data instanceof Uint8Array) return data;
    if (!this.readBlob) throw new Error('A Blob cannot be read on this platform.');
    return new Uint8Array(this.readBlob(data));
  }
}
