import type { TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { FolderLab } from '../../wasm/host/src/node/folder-lab.ts';
import { nodePlatform } from '../../wasm/host/src/node/platform.ts';
import type { Platform } from '../../wasm/host/src/pool/platform.ts';
import type { Method } from '../../wasm/host/src/worker/messages.ts';
import { ROOT } from '../../wasm/scripts/process.js';

export const realPlatform = nodePlatform(pathToFileURL(`${ROOT}/dist/lib/`));

/** Sees each call to a worker, which is numbered in the order of starting. True ends that worker's thread. */
type Killer = (method: Method, thread: number) => boolean;

/** A lab on the real engine and real threads, which a test can count and end. It closes with the test. */
export function watchedLab(context: TestContext, workers: number, kills: Killer = () => false) {
  const threads = { started: 0 };
  const platform: Platform = {
    ...realPlatform,
    startThread(onReply) {
      const number = threads.started++;
      const thread = realPlatform.startThread(onReply);
      let killed = false;
      return {
        ...thread,
        post(request, transfer) {
          killed ||= 'method' in request && kills(request.method, number);
          if (killed) thread.terminate();
          else thread.post(request, transfer);
        },
      };
    },
  };
  const lab = new FolderLab(platform, { workers });
  context.after(() => lab.close());
  return { lab, threads };
}
