// In a file of its own, so that the process's memory is this test's alone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createWorkspace } from '#host';
import { COUNT_WORDS, WORDS, wordCount } from '../support/jobs.ts';
import { watchedLab } from './watched-lab.ts';

const EDITS = 1000;
const WARM_UP_EDITS = 300;
/** One leaked program or VM an edit would take many times this. */
const SLACK_BYTES = 60e6;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('a thousand edits in a row leak neither workers nor memory', async (t) => {
  let cancel = () => {};
  const { lab, threads } = watchedLab(t, 2, (method) => {
    if (method === 'advanceTask') cancel();
    return false;
  });
  const endings = [
    ['', 0],
    ['if (true) throw new IOException("bad line");', 1],
    ['missing();', 'CompileError'],
    ['', 'AbortError'],
  ];
  let settled = 0;
  for (let edit = 0; edit < EDITS; edit++) {
    const [statement, expected] = endings[edit % endings.length];
    const source = wordCount({ members: `int edit${edit};`, map: statement + COUNT_WORDS });
    const workspace = createWorkspace({ 'Count.java': source, ...WORDS });
    const newer = new AbortController();
    cancel = () => expected === 'AbortError' && newer.abort();
    await lab.compile(workspace);
    const ending = await lab.run(workspace, { signal: newer.signal, traceRecords: 100 }).then(
      ({ exitStatus }) => exitStatus,
      ({ name }) => name,
    );
    assert.equal(ending, expected);
    if (edit % 100 === 99) collectGarbage();
    if (edit === WARM_UP_EDITS) settled = process.memoryUsage.rss();
  }
  const growth = process.memoryUsage.rss() - settled;
  assert.ok(growth < SLACK_BYTES, `The process grew by ${growth} bytes.`);
  assert.equal(threads.started, 2);
});
