import { MemoryFiles } from '../files/memory-files.ts';
import { serve } from '../worker/serve.ts';

// TypeScript has it only in a library of worker types that cannot be combined with the DOM's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const reader = new FileReaderSync();
const handle = serve(
  (reply, transfer) => self.postMessage(reply, { transfer }),
  () => new MemoryFiles((blob) => reader.readAsArrayBuffer(blob)),
);
self.onmessage = ({ data }) => handle(data);
self.onmessageerror = () => self.postMessage({ crash: 'a message to a worker could not be read' });
