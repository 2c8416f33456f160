import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { type CheckResult, createLab, createWorkspace } from 'shufflelab';
import { COUNT_WORDS, COUNTING_COMBINER, PARSE_AMOUNTS, WORDS, wordCount } from '../support/jobs.ts';

const lab = createLab({ workers: 1 });
after(() => lab.close());

const FAULTY = createWorkspace({ 'Count.java': wordCount(COUNTING_COMBINER), ...WORDS });

test('a check finds the same after a run as on its own, and tells of it once on the way', async () => {
  const told: CheckResult[] = [];
  const alone = await lab.check(FAULTY);
  const later = await lab.check(FAULTY, { after: await lab.run(FAULTY), onFindings: (result) => told.push(result) });
  assert.deepEqual(later.findings, alone.findings);
  assert.deepEqual([alone.ownRun?.jobs.length, later.ownRun], [1, null]);
  assert.deepEqual(
    told.map(({ findings }) => findings.map(({ check }) => check)),
    [['combiner-changes-result']],
  );
});

test("a failure's explanation is in the run's report, and once in a check after it", async () => {
  const workspace = createWorkspace({ 'Count.java': wordCount({ map: PARSE_AMOUNTS }), 'input/a': 'a,1\n\n' });
  const run = await lab.run(workspace);
  assert.equal(run.report.findings[0]?.input?.line, 2);
  assert.deepEqual((await lab.check(workspace, { after: run })).findings, run.report.findings);
});

test('a run overtakes a long check on the same worker, and the check can be cancelled', async () => {
  const slow = wordCount({ map: `for (long i = 0; i < 1_000_000_000L; i++) continue; ${COUNT_WORDS}` });
  const cancel = new AbortController();
  const checking = lab.check(createWorkspace({ 'Count.java': slow, ...WORDS }), { signal: cancel.signal });
  assert.equal((await lab.run(FAULTY)).exitStatus, 0);
  cancel.abort(new Error('enough'));
  await assert.rejects(checking, /enough/);
  assert.equal((await lab.check(FAULTY)).findings.length, 1);
});
