import { type FileData, sizeOf } from '../workspace.ts';

/** Reads a Blob before returning, which only a browser's worker can do. */
export type BlobReader = (blob: Blob) => ArrayBuffer;

/** From here on, copying a file to every worker costs more than reading it back from a Blob. */
const BLOB_BYTES = 1 << 20;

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

  append(bytes: Uint8Array): void {
    this.#pieces.push(bytes.slice());
    this.#size += bytes.length;
  }

  read(offset: number, into: Uint8Array): number {
    const data = this.contents();
    const end = offset + into.length;
    const bytes = this.#bytesOf(data instanceof Uint8Array ? data.subarray(offset, end) : data.slice(offset, end));
    into.set(bytes);
    return bytes.length;
  }

  contents(): FileData {
    if (this.#pieces.length > 1) this.#pieces = [this.#join()];
    return this.#pieces[0] as FileData;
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
