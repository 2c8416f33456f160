import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type ResourceLimits, Worker } from 'node:worker_threads';
import type { Platform } from '../pool/platform.ts';

/** `folder` holds the bundled worker and the engine. */
export function nodePlatform(folder: URL, resourceLimits: ResourceLimits = {}): Platform {
  return {
    cores: availableParallelism(),
    readsBlobs: false,
    compileEngine: async () => new WebAssembly.Module(readFileSync(new URL('engine.wasm', folder))),
    startThread(onReply) {
      // The caller's flags, such as a loader's, would only slow a worker's start.
      const worker = new Worker(new URL('node-worker.cjs', folder), { execArgv: [], resourceLimits });
      worker.on('message', onReply);
      worker.on('error', ({ message }) => onReply({ crash: message }));
      worker.on('exit', (status) => onReply({ crash: `a worker ended with status ${status}` }));
      return {
        post: (request, transfer) => worker.postMessage(request, transfer),
        setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
        terminate: () => void worker.terminate(),
      };
    },
  };
}
