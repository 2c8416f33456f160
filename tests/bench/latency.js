// How long a job of 100 records takes, compiling included.

import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../wasm/scripts/process.js';
import { compileJava, installHadoop, startJava } from '../reference/hadoop.js';
import { readFiles, scratchFolder } from '../support/files.js';
import { CONTENDERS, sourceOf } from './contenders.js';
import { writeInput } from './inputs.js';
import { measure, median, repeat } from './measure.js';

const JOB = 'Readings';
const RECORDS = 100;
const EDITS = 41;
/** As long as the page waits after a key. */
const PAUSE_MILLISECONDS = 250;

async function secondsOf(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

async function javacAndHadoop(folder, runs) {
  installHadoop();
  const once = (run) =>
    secondsOf(async () => {
      const classes = await compileJava([sourceOf(JOB)]);
      await measure(() => startJava({ classes, mainClass: JOB, args: ['input', `hadoop${run}`], cwd: folder }));
    });
  return Math.min(...(await repeat(runs, once)));
}

async function openLab(folder) {
  const { createLab, createWorkspace } = await import(pathToFileURL(`${ROOT}/dist/lib/node.js`));
  const [source, input] = [readFileSync(sourceOf(JOB), 'utf8'), readFiles(folder, ['input/data.txt'])];
  const workspaceAt = (edit) =>
    createWorkspace({ [`${JOB}.java`]: source.replace('"of "', `"of ${edit} "`), ...input });
  return { lab: createLab(), workspaceAt };
}

/** The median, with the workers running as in an open page. Each edit is compiled, then run with a trace. */
async function editToResult(folder) {
  const { lab, workspaceAt } = await openLab(folder);
  const times = await repeat(EDITS, async (edit) => {
    await setTimeout(PAUSE_MILLISECONDS);
    return secondsOf(async () => {
      const workspace = workspaceAt(edit);
      await lab.compile(workspace);
      const { exitStatus, reportJson } = await lab.run(workspace, { traceRecords: RECORDS });
      if (exitStatus !== 0) throw new Error(reportJson);
    });
  }).finally(() => lab.close());
  return median(times);
}

/** The median from a result to the end of its checks. */
async function resultToFindings(folder) {
  const { lab, workspaceAt } = await openLab(folder);
  const times = await repeat(EDITS, async (edit) => {
    const workspace = workspaceAt(edit);
    const after = await lab.run(workspace);
    return secondsOf(() => lab.check(workspace, { after }));
  }).finally(() => lab.close());
  return median(times);
}

/** Seconds, or undefined for a contender that is not wanted. */
export async function timeSmallJob({ seed, runs, contenders }) {
  const folder = scratchFolder();
  writeInput(JOB, folder, { seed, lines: RECORDS });
  const ours = contenders.includes('cli');
  return {
    hadoop: contenders.includes('hadoop') ? await javacAndHadoop(folder, runs) : undefined,
    cold: ours ? (await CONTENDERS.cli({ job: JOB, folder, runs })).seconds : undefined,
    edit: ours ? await editToResult(folder) : undefined,
    checks: ours ? await resultToFindings(folder) : undefined,
  };
}
