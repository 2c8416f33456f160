import type { TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { FolderLab } from '../../wasm/host/src/node/folder-lab.ts';
import { nodePlatform } from '../../wasm/host/src/node/platform.ts';
import type { Platform } from '../../wasm/host/src/pool/platform.ts';
import type { Method } from '../../wasm/host/src/worker/messages.ts';
import { ROOT } from '../../wasm/scripts/process.js';

export const realPlatform = nodePlatform(pathToFileURL(`${ROOT}/dist/lib/`));

/**
 * Sees each call to a worker, which is numbered in the order of starting. True ends that worker's thread. 'trap' cuts a
 * task's description short, at which the engine itself fails.
 */
type Killer = (method: Method, thread: number) => boolean | 'trap';

const CUT_SHORT = { configuration: new Uint8Array(), rest: new Uint8Array(1) };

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
          const fate = 'method' in request && !killed && kills(request.method, number);
          killed ||= fate === true;
          if (killed) thread.terminate();
          else thread.post(fate === 'trap' ? { ...request, args: request.args.with(1, CUT_SHORT) } : request, transfer);
        },
      };
    },
  };
  const lab = new FolderLab(platform, { workers });
  context.after(() => lab.close());
  return { lab, threads };
}
