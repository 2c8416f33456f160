import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { MemoryFile } from '../../wasm/host/src/files/memory-file.ts';

/** A Blob that Node, too, can read at once. */
const blobOf = (bytes) => ({ bytes, size: bytes.length, slice: (start, end) => blobOf(bytes.slice(start, end)) });

test('a Blob is fetched in long runs when it is read in order, and gives the same bytes in any order', () => {
  const bytes = new Uint8Array(randomBytes(10_000_001));
  let fetches = 0;
  const file = new MemoryFile(blobOf(bytes), (blob) => {
    fetches++;
    return blob.bytes.buffer;
  });
  const expectAt = (offset, length) => {
    const into = new Uint8Array(length);
    const count = file.read(offset, into);
    assert.equal(Buffer.compare(into.subarray(0, count), bytes.subarray(offset, offset + length)), 0);
  };
  for (let offset = 0; offset < bytes.length + 70_000; offset += 70_000) expectAt(offset, 70_000);
  assert.ok(fetches < 10, `${fetches} fetches`);
  for (const offset of [9_000_000, 5, 0, 10, 10_000_000, 20_000_000, 4_000_000]) expectAt(offset, 100);
});
