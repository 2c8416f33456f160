import { createHash } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../support/files.js';

const SAMPLE_MILLISECONDS = 20;
/** Node quotes the line that threw, which in a minified library is very long. */
const ERROR_CHARACTERS = 2000;

/** The most memory that a living process has held so far. Only Linux tells. */
export function peakBytesOf(pid) {
  try {
    return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** Calls `launch`, which starts a process, and waits for that to succeed. */
export async function measure(launch) {
  const start = performance.now();
  const { child, ended } = launch();
  let peakBytes = 0;
  const sampler = setInterval(() => (peakBytes = Math.max(peakBytes, peakBytesOf(child.pid))), SAMPLE_MILLISECONDS);
  const { status, stdout, stderr } = await ended.finally(() => clearInterval(sampler));
  if (status !== 0) throw new Error(stderr.slice(-ERROR_CHARACTERS));
  return { seconds: (performance.now() - start) / 1000, peakBytes, stdout };
}

/** The results of `runs` calls, one after another. */
export async function repeat(runs, action) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await action(run));
  return results;
}

export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** A digest of the names and bytes of a job's output files, and how many lines they have. */
export async function describeOutput(folder, names = listFiles(folder)) {
  const hash = createHash('sha256');
  let lines = 0;
  for (const name of names) {
    hash.update(`${name}\0`);
    for await (const chunk of createReadStream(join(folder, name))) {
      hash.update(chunk);
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    }
  }
  return { digest: hash.digest('hex'), lines };
}
