// Zip files. The page reaches this through archive-thread.ts.

import { BlobReader, BlobWriter, configure, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { WorkspaceFile } from '#host';

// Its workers start from blob: addresses, which the page's policy forbids; this runs in a worker anyway.
configure({ useWebWorkers: false });

/** Null if the files inside add up to more than `maxBytes`. */
export async function unzip(archive: Blob, maxBytes: number): Promise<WorkspaceFile[] | null> {
  const entries = await new ZipReader(new BlobReader(archive)).getEntries();
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > maxBytes) return null;
  const files: WorkspaceFile[] = [];
  for (const entry of entries) {
    if (entry.directory) continue;
    const data = await entry.getData<Blob>(new BlobWriter(), { checkSignature: true });
    files.push({ path: entry.filename.replaceAll('\\', '/').replace(/^\.\//, ''), data });
  }
  return files;
}

export async function zip(files: readonly WorkspaceFile[]): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter('application/zip'));
  for (const { path, data } of files) await writer.add(path, new BlobReader(new Blob([data])));
  return writer.close();
}
