import { type MessagePort, parentPort } from 'node:worker_threads';
import { DiskFiles } from '../disk/disk-files.ts';
import { MemoryFiles } from '../files/memory-files.ts';
import { serve } from '../worker/serve.ts';

const port = parentPort as MessagePort;
const handle = serve(
  (reply, transfer) => port.postMessage(reply, transfer),
  (disk) => (disk ? new DiskFiles(disk) : new MemoryFiles()),
);
port.on('message', handle);
