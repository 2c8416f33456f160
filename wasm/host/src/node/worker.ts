import { closeSync, openSync, readSync } from 'node:fs';
import { type MessagePort, parentPort } from 'node:worker_threads';
import type { Engine } from '#engine';
import { DiskFiles } from '../disk/disk-files.ts';
import { MemoryFiles } from '../files/memory-files.ts';
import { serve } from '../worker/serve.ts';

function restoreSnapshot(engine: Engine): void {
  const file = openSync(new URL('engine.snapshot', import.meta.url), 'r');
  readSync(file, engine.wholeMemory());
  closeSync(file);
}

const port = parentPort as MessagePort;
const handle = serve(
  (reply, transfer) => port.postMessage(reply, transfer),
  (disk) => (disk ? new DiskFiles(disk) : new MemoryFiles()),
  restoreSnapshot,
);
port.on('message', handle);
