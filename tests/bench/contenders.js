// Each contender runs a job on FOLDER/input, and returns its best time, its peak memory and what it can say of its
// output. All but the command line have one more run, in which they warm up.

import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../wasm/scripts/process.js';
import { compileJava, installHadoop, startJava } from '../reference/hadoop.js';
import { CLI, start } from '../support/execute.js';
import { describeOutput, measure, repeat } from './measure.js';
import { timePage } from './page.js';

const HERE = join(ROOT, 'tests/bench');

export const sourceOf = (job) => join(HERE, 'jobs', `${job}.java`);

const bestPrinted = (stdout) => Math.min(...stdout.trim().split('\n').map(Number));

/** Every core, on a JVM that has compiled the job's hot code. */
async function hadoop({ job, folder, runs }) {
  installHadoop();
  const classes = await compileJava([join(HERE, 'Warm.java'), sourceOf(job)]);
  const args = [job, 'input', 'hadoop/', String(runs + 1)];
  const program = { classes, mainClass: 'Warm', args, cwd: folder, threads: availableParallelism() };
  const { stdout, peakBytes } = await measure(() => startJava(program));
  return { seconds: bestPrinted(stdout), peakBytes, ...(await describeOutput(join(folder, 'hadoop/0'))) };
}

/** The whole process: starting Node, compiling, running and writing. */
async function cli({ job, folder, runs }) {
  const results = await repeat(runs, () => {
    rmSync(join(folder, 'output'), { recursive: true, force: true });
    const args = [CLI, 'run', '--report', 'report.json', sourceOf(job)];
    return measure(() => start(process.execPath, args, { cwd: folder }));
  });
  const [counters] = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).counters;
  return {
    seconds: Math.min(...results.map(({ seconds }) => seconds)),
    peakBytes: Math.max(...results.map(({ peakBytes }) => peakBytes)),
    shuffledBytes: counters['Map-Reduce Framework/Reduce shuffle bytes'],
    ...(await describeOutput(join(folder, 'output'))),
  };
}

/** One thread, without its start-up. Its answer has another format, so only the number of rows is compared. */
async function duckdb({ job, folder, runs }) {
  const args = [join(HERE, 'duckdb.js'), job, String(runs + 1)];
  const { stdout, peakBytes } = await measure(() => start(process.execPath, args, { cwd: folder }));
  const { lines } = await describeOutput(folder, ['answer.csv']);
  return { seconds: bestPrinted(stdout), peakBytes, lines };
}

export const CONTENDERS = {
  hadoop,
  cli,
  page: ({ job, folder, runs }) => timePage(sourceOf(job), folder, runs + 1),
  duckdb,
};
