// Every recorded case and sample gives real Hadoop's result through the built command line.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { ROOT } from '../../wasm/scripts/process.js';
import { recordedCases, stageCase } from '../support/cases.js';
import { shufflelab } from '../support/execute.js';
import { readFiles, scratchFolder } from '../support/files.js';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** Latin-1 keeps every byte, and shows a difference line by line. */
function asText(files: Record<string, Buffer>) {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, bytes.toString('latin1')]));
}

async function checkCase(source: string) {
  const { folder, sources, args, flags, made } = stageCase(source);
  const reportFile = join(scratchFolder(), 'report.json');
  const ran = await shufflelab(folder, 'run', ...flags, '--report', reportFile, ...sources, '--', ...args);
  const expected = readJson(join(source, 'expected/result.json'));
  assert.equal(ran.status, expected.exit, ran.stderr);
  const report = readJson(reportFile);
  assert.equal(report.error, expected.error);
  // What a failed job leaves behind depends on how far Hadoop's threads had got.
  if (expected.error !== null) return;

  const files = join(source, 'expected/files');
  assert.deepEqual(asText(made()), asText(existsSync(files) ? readFiles(files) : {}));
  assert.equal(ran.stdout, expected.stdout);
  const recordedCounters = report.counters.map((counters: Record<string, number>, job: number) =>
    Object.fromEntries(Object.keys(expected.counters[job] ?? {}).map((name) => [name, counters[name]])),
  );
  assert.deepEqual(recordedCounters, expected.counters);
}

describe('as on Hadoop', { concurrency: availableParallelism() }, () => {
  for (const path of recordedCases()) test(path, () => checkCase(join(ROOT, path)));
});
