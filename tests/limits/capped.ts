import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { createWorkspace, type Run, type RunSettings } from '#host';
import { FolderLab } from '../../wasm/host/src/node/folder-lab.ts';
import { nodePlatform } from '../../wasm/host/src/node/platform.ts';
import { ROOT } from '../../wasm/scripts/process.js';
import { lineOf, program, WORDS, wordCount } from '../support/jobs.ts';

export const MEGABYTE = 2 ** 20;

/** Only a hang takes this long, even on a busy machine. */
const CAP_MILLISECONDS = 5 * 60_000;
/** Node keeps 192 KB of this for itself, and the rest is what a worker has in Chrome. */
const BROWSER_STACK_MEGABYTES = 0.68;

type Files = Record<string, string | Uint8Array>;

interface Caps extends RunSettings {
  /** The most that the process may grow. */
  megabytes?: number;
}

export const driver = (statements: string, members = ''): Files => ({
  'Main.java': program(statements).replace('class Main {', (opening) => opening + members),
});

export const job = (parts: Parameters<typeof wordCount>[0], input: Files = WORDS): Files => ({
  'Count.java': wordCount(parts),
  ...input,
});

export const repeat = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join('\n');

/** Runs the files on one fresh worker of the real engine, under a cap on time, memory and stack. */
export async function runCapped(files: Files, { megabytes = 400, ...settings }: Caps = {}) {
  const platform = nodePlatform(pathToFileURL(`${ROOT}/dist/lib/`), { stackSizeMb: BROWSER_STACK_MEGABYTES });
  const lab = new FolderLab(platform, { workers: 1 });
  const cap = process.memoryUsage.rss() + megabytes * MEGABYTE;
  const memory = new AbortController();
  const watch = setInterval(
    () => process.memoryUsage.rss() > cap && memory.abort(new Error(`Over ${megabytes} MB`)),
    20,
  );
  try {
    const signal = AbortSignal.any([memory.signal, AbortSignal.timeout(CAP_MILLISECONDS)]);
    const run = await lab.run(createWorkspace(files), { ...settings, signal });
    assert.equal(run.restartedAfter, null);
    return run;
  } finally {
    clearInterval(watch);
    lab.close();
  }
}

const failureOf = (run: Run) =>
  run.jobs.flatMap(({ maps, reduces }) => [...maps, ...reduces]).find(({ failure }) => failure)?.failure ?? run.failure;

export async function assertRuns(files: Files, caps?: Caps) {
  const run = await runCapped(files, caps);
  assert.equal(run.exitStatus, 0, failureOf(run)?.message);
  return run;
}

/** If a line of the source says HERE, the failure must name it. */
export async function assertStops(files: Files, message: RegExp, caps?: Caps) {
  const run = await runCapped(files, caps);
  const failure = failureOf(run);
  assert.match(failure?.message ?? 'It did not fail.', message);
  assert.equal(run.exitStatus, 1);
  const [[file, source]] = Object.entries(files) as [[string, string]];
  if (!source.includes('HERE')) return;
  const frame = failure?.stack.find(({ library }) => !library);
  assert.deepEqual([frame?.file, frame?.line], [file, lineOf(source, 'HERE')]);
}
