import type { Lab, LabOptions } from '../api.ts';
import type { Platform } from '../pool/platform.ts';
import { PoolLab } from '../pool/pool-lab.ts';

export * from '../index.ts';

const browser: Platform = {
  get cores() {
    return navigator.hardwareConcurrency;
  },
  readsBlobs: true,
  compileEngine: () =>
    WebAssembly.compileStreaming(fetch(new URL('../../../../build/engine/engine.wasm', import.meta.url))),
  startThread(onReply) {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onmessageerror = () => onReply({ crash: "a worker's message could not be read" });
    worker.onerror = ({ message }) => onReply({ crash: message ?? "a worker's script could not be fetched" });
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      setBusy() {},
      terminate: () => worker.terminate(),
    };
  },
};

/** Starts loading the engine and its first workers. */
export function createLab(options?: LabOptions): Lab {
  return new PoolLab(browser, options);
}
