import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { shufflelab } from '../support/execute.js';
import { listFiles, writeFiles } from '../support/files.js';
import { COUNTING_COMBINER, lineOf, PARSE_AMOUNTS, program, WORDS, wordCount } from '../support/jobs.ts';

test('a correct job has no difference, even beside the output of an earlier run', async () => {
  const folder = writeFiles({ 'Count.java': wordCount(), ...WORDS });
  await shufflelab(folder, 'run', 'Count.java');
  const before = listFiles(folder);
  const { status, stdout } = await shufflelab(folder, 'check', 'Count.java');
  assert.match(stdout, /^\nNo difference in \d+ runs\.\n$/);
  assert.deepEqual([status, listFiles(folder)], [0, before]);
});

test('a warning has its line, evidence and smallest input, exits with 1, and writes only the report', async () => {
  const source = wordCount(COUNTING_COMBINER);
  const folder = writeFiles({ 'Count.java': source, ...WORDS });
  const { status, stdout } = await shufflelab(folder, 'check', 'Count.java', '--report', 'report.json');
  assert.equal(status, 1);
  assert.match(stdout, RegExp(`Count.java:${lineOf(source, 'setCombinerClass')}: warning: The combiner Sum changes`));
  assert.match(stdout, /Without the combiner: +a\t3\n +With the combiner run once: +a\t2\n/);
  assert.match(stdout, /Smallest input\/a.txt: +b a\n +c a\n/);
  assert.deepEqual(listFiles(folder), ['Count.java', 'input/a.txt', 'input/b.txt', 'report.json']);
  const { error, counters, findings } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  assert.deepEqual(
    [error, counters.length, findings[0].check, findings[0].level],
    [null, 1, 'combiner-changes-result', 'warning'],
  );
});

test('a sample is said to be one', async () => {
  const folder = writeFiles({ 'Count.java': wordCount(), 'input/a.txt': `${'a'.repeat(99)}\n`.repeat(2000) });
  assert.match(
    (await shufflelab(folder, 'check', 'Count.java')).stdout,
    /on a sample of the input \(.* of 200,000 bytes/,
  );
});

test('run and check both name the input line that makes a job fail, and the cause', async () => {
  const folder = writeFiles({ 'Count.java': wordCount({ map: PARSE_AMOUNTS }), 'input/a.csv': 'shop,amount\na,1\n' });
  const checked = await shufflelab(folder, 'check', 'Count.java');
  assert.equal(checked.status, 2);
  assert.match(checked.stdout, /note: This line is a header.*Input: +input\/a.csv:1\n/s);
  assert.match((await shufflelab(folder, 'run', 'Count.java')).stderr, /input\/a.csv:1: This line is a header/);
});

test('a compile error, or a program with no job, exits with 2', async () => {
  for (const statements of ['int x = "";', 'System.out.println("usage");']) {
    assert.equal((await shufflelab(writeFiles({ 'Main.java': program(statements) }), 'check', 'Main.java')).status, 2);
  }
});
