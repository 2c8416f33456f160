// A large zip takes many seconds to pack or unpack, so each gets a worker.

import { signal } from '@preact/signals';
import type { Answer, Methods } from './archive-worker.ts';

type Result<M extends keyof Methods> = Awaited<ReturnType<Methods[M]>>;

/** How many zips are being packed or unpacked. */
export const archivesInWork = signal(0);

/** Calls a function of archive.ts. */
export async function inArchiveThread<M extends keyof Methods>(
  method: M,
  ...args: Parameters<Methods[M]>
): Promise<Result<M>> {
  const worker = new Worker(new URL('./archive-worker.ts', import.meta.url), { type: 'module' });
  archivesInWork.value++;
  const answer = await new Promise<Answer<Result<M>>>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ fault: message ?? "a worker's script could not be fetched" });
    worker.postMessage({ method, args });
  });
  archivesInWork.value--;
  worker.terminate();
  if ('fault' in answer) throw new Error(answer.fault);
  return answer.result;
}
