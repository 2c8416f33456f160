// Whatever stops a run, it leaves no _SUCCESS and no half-written part file.

import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { CLI, execute, shufflelab, start } from '../support/execute.js';
import { listFiles, writeFiles } from '../support/files.js';
import { wordCount } from '../support/jobs.ts';

const REDUCERS = 6;
const PART_BYTES = 8_000_000;

/** Each of its part files is one long line. */
function setUp(reduce = '') {
  const source = wordCount({
    before: `fs.delete(new Path(args[1]), true); job.setNumReduceTasks(${REDUCERS});`,
    reduce: `System.out.println("reducing"); ${reduce} context.write(new Text(new byte[${PART_BYTES - 1}]), null);`,
  });
  return writeFiles({ 'Count.java': source, 'input/a': 'a b c d e f' });
}

function assertUnfinished(folder: string) {
  const output = join(folder, 'output');
  for (const name of listFiles(output)) {
    assert.match(name, /^part-r-\d+$/);
    assert.equal(statSync(join(output, name)).size, PART_BYTES, name);
  }
}

async function assertRunsAgain(folder: string) {
  writeFiles({ 'Count.java': wordCount({ before: 'fs.delete(new Path(args[1]), true);' }) }, folder);
  assert.equal((await shufflelab(folder, 'run', 'Count.java')).status, 0);
  assert.deepEqual(listFiles(join(folder, 'output')), ['_SUCCESS', 'part-r-00000']);
}

/** The last reducer never ends, so the run cannot finish before it is stopped. */
const LAST_ONE_SPINS = `while (context.getTaskAttemptID().getTaskID().getId() == ${REDUCERS - 1}) context.progress();`;

for (const [signal, status] of [
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', null],
] as const) {
  test(`${signal} while part files are being written`, async () => {
    const folder = setUp(LAST_ONE_SPINS);
    const { child, ended } = start(process.execPath, [CLI, 'run', 'Count.java'], { cwd: folder });
    const isBegun = () => readdirSync(folder, { recursive: true }).some((path) => path.includes('part-r-'));
    while (child.exitCode === null && !isBegun()) await setTimeout(1);
    child.kill(signal);
    assert.equal((await ended).status, status);
    assertUnfinished(folder);
    await assertRunsAgain(folder);
  });
}

test('a disk that fills up fails the job, with the cause', async () => {
  const folder = setUp();
  // A limit on the size of files fails a write part-way as a full disk does, and needs no root.
  const limited = ['-c', 'ulimit -f 1000 && exec "$@"', 'sh', process.execPath, CLI, 'run', 'Count.java'];
  const { status, stderr } = await execute('sh', limited, { cwd: folder });
  assert.match(stderr, /part-r-00000.* \(File too large\)/);
  assert.equal(status, 1);
  assert.deepEqual(readdirSync(join(folder, 'output')), ['.shufflelab']);
  await assertRunsAgain(folder);
});

test('a reader that stops reading does not stop the job', async () => {
  const folder = setUp();
  const { child, ended } = start(process.execPath, [CLI, 'run', 'Count.java'], { cwd: folder });
  child.stdout.destroy();
  assert.equal((await ended).status, 0);
  assert.equal(listFiles(join(folder, 'output')).length, REDUCERS + 1);
});
