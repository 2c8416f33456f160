import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorkspace, MAX_WORKERS, type Run, readText } from '#host';
import { FolderLab } from '../../wasm/host/src/node/folder-lab.ts';
import { readFiles, writeFiles } from '../support/files.js';
import { ADD_COUNTS, COUNT_WORDS, COUNTS, lineOf, WORDS, wordCount } from '../support/jobs.ts';
import { Random } from '../support/random.ts';
import { realPlatform, watchedLab } from './watched-lab.ts';

const workspaceOf = (source: string, input: object = WORDS) => createWorkspace({ 'Count.java': source, ...input });
const COUNT = workspaceOf(wordCount());
const COUNTED = { 'output/_SUCCESS': '', 'output/part-r-00000': COUNTS };

async function textsOf({ files }: Run) {
  return Object.fromEntries(await Promise.all(files.map(async ({ path, data }) => [path, await readText(data)])));
}

/** All that a user can tell about a run. */
async function outcomeOf(run: Run) {
  return { status: run.exitStatus, files: await textsOf(run), report: run.report, console: run.console };
}

/** Its output shows the order of equal keys, and its console the order of tasks. */
function randomJob(random: Random) {
  const line = () => Array.from({ length: 1 + random.below(6) }, () => `w${random.below(40)}`).join(' ');
  const text = () => Array.from({ length: random.below(300) }, line).join('\n');
  const input = Array.from({ length: 1 + random.below(9) }, (_, index) => [`input/${index}.txt`, text()]);
  const source = wordCount({
    members: 'static int seen;',
    map: `for (String word : line.toString().split(" ")) context.write(new Text(word), new IntWritable(seen++));
      if (offset.get() == 0) System.out.println(line);`,
    reduce: `int digest = 0; for (IntWritable count : counts) digest = digest * 31 + count.get();
      context.getCounter("words", "digests").increment(digest); context.write(word, new IntWritable(digest));`,
    before: `job.setNumReduceTasks(${random.below(7)}); ${random.pick(['', 'job.setCombinerClass(Sum.class);'])}
      FileInputFormat.setMaxInputSplitSize(job, ${500 + random.below(4000)});`,
  });
  return workspaceOf(source, Object.fromEntries(input));
}

test('files, counters and console are equal on 1, 2 and 8 workers', async (t) => {
  const labs = [1, 2, 8].map((workers) => watchedLab(t, workers));
  for (let seed = 1; seed <= 12; seed++) {
    const workspace = randomJob(new Random(seed));
    const [one, ...others] = await Promise.all(labs.map(({ lab }) => lab.run(workspace).then(outcomeOf)));
    assert.equal(one.status, 0, `seed ${seed}`);
    for (const other of others) assert.deepEqual(other, one, `seed ${seed}`);
  }
  assert.deepEqual(
    labs.map(({ threads }) => threads.started),
    [1, 2, 8],
  );
});

test('a lab may have the most workers, of which it starts only those that it needs', async (t) => {
  const { lab, threads } = watchedLab(t, MAX_WORKERS);
  assert.deepEqual(await textsOf(await lab.run(COUNT)), COUNTED);
  assert.ok(threads.started < MAX_WORKERS / 4);
});

test('runs that overlap keep their own programs and files', async (t) => {
  const { lab } = watchedLab(t, 2);
  const words = ['p', 'q', 'r', 's'];
  const runs = await Promise.all(
    words.map((word, index) => {
      const source = wordCount({ map: `context.write(line, new IntWritable(${index}));` });
      return lab.run(workspaceOf(source, { 'input/a': word })).then(textsOf);
    }),
  );
  assert.deepEqual(
    runs.map((files) => files['output/part-r-00000']),
    ['p\t0\n', 'q\t1\n', 'r\t2\n', 's\t3\n'],
  );
});

const SPIN = 'for (long i = 0; i >= 0; i++) {}';
for (const [place, parts] of Object.entries({
  mapper: { map: SPIN },
  reducer: { reduce: SPIN },
  driver: { before: SPIN },
})) {
  test(`cancelling an endless ${place} keeps the workers`, async (t) => {
    const cancelled = new AbortController();
    let slices = 0;
    const { lab, threads } = watchedLab(t, 2, (method) => {
      if (method === (place === 'driver' ? 'advanceRun' : 'advanceTask') && ++slices === 30) cancelled.abort('edited');
      return false;
    });
    const endless = lab.run(workspaceOf(wordCount(parts)), { signal: cancelled.signal });
    await assert.rejects(endless, (reason) => reason === 'edited');
    assert.deepEqual(await textsOf(await lab.run(COUNT)), COUNTED);
    assert.equal(threads.started, 2);
  });
}

test('an endless mapper is reported with its line', async (t) => {
  const source = wordCount({ map: SPIN });
  const run = await watchedLab(t, 2).lab.run(workspaceOf(source), { stepBudget: 5_000_000 });
  const { kind, stack } = run.jobs[0].maps[0].failure;
  assert.deepEqual([kind, stack[0].file, stack[0].line], ['out-of-steps', 'Count.java', lineOf(source, SPIN)]);
});

const CHATTY = wordCount({
  map: `System.out.println("map " + line); ${COUNT_WORDS}`,
  reduce: `System.out.println("reduce " + word); ${ADD_COUNTS}`,
  before: 'System.out.println("start"); job.setNumReduceTasks(2);',
});

for (const [fault, kills] of Object.entries({
  dies: (method: string, thread: number) => method === 'advanceTask' && thread === 1,
  traps: (method: string, thread: number) => method === 'startTask' && thread === 1 && 'trap',
})) {
  test(`a worker that ${fault} is replaced, and its task retried with the same result`, async (t) => {
    const expected = await outcomeOf(await watchedLab(t, 2).lab.run(workspaceOf(CHATTY)));
    const { lab, threads } = watchedLab(t, 2, kills);
    const run = await lab.run(workspaceOf(CHATTY));
    assert.deepEqual(await outcomeOf(run), expected);
    assert.deepEqual(run.jobs[0].maps.map(({ attempts }) => attempts).sort(), [1, 2]);
    assert.equal(run.timeline.filter(({ lost }) => lost).length, 1);
    assert.equal(threads.started, 3);
  });
}

test("if the driver's worker dies, the run begins again, and leaves the same files and console", async (t) => {
  async function runOnDisk(kills?: (method: string, thread: number) => boolean) {
    const folder = writeFiles(WORDS);
    let printed = '';
    const run = await watchedLab(t, 2, kills).lab.runInFolder(workspaceOf(CHATTY, {}), {
      folder,
      onConsole: ({ bytes }) => (printed += Buffer.from(bytes)),
    });
    return { restarted: run.restartedAfter !== null, report: run.report, printed, files: readFiles(folder) };
  }
  const expected = await runOnDisk();
  for (const fatal of ['advanceTask', 'describeRun']) {
    const outcome = await runOnDisk((method, thread) => method === fatal && thread === 0);
    assert.deepEqual(outcome, { ...expected, restarted: true }, fatal);
  }
});

test('a task that kills every worker fails its job after one retry', async (t) => {
  let deadly = true;
  const { lab } = watchedLab(t, 2, (method) => deadly && method === 'advanceTask');
  const run = await lab.run(workspaceOf(wordCount(), { 'input/a': 'a\n' }));
  const [{ attempts, failure }] = run.jobs[0].maps;
  assert.deepEqual([run.exitStatus, attempts, failure.kind], [1, 2, 'worker-lost']);
  deadly = false;
  assert.deepEqual(await textsOf(await lab.run(COUNT)), COUNTED);
});

test('a failed load of the engine says so, and the next call tries again', async (t) => {
  let offline = true;
  const compileEngine = () => (offline ? Promise.reject(new Error('offline')) : realPlatform.compileEngine());
  const lab = new FolderLab({ ...realPlatform, compileEngine });
  t.after(() => lab.close());
  await assert.rejects(lab.run(COUNT), { name: 'EngineError', fault: 'load', message: /could not be loaded: offline/ });
  offline = false;
  assert.deepEqual(await textsOf(await lab.run(COUNT)), COUNTED);
});

test('closing the lab rejects its runs', async (t) => {
  const { lab } = watchedLab(t, 2);
  const endless = lab.run(workspaceOf(wordCount({ map: SPIN })), { onProgress: () => lab.close() });
  await assert.rejects(endless, /The lab is closed/);
  await assert.rejects(lab.run(COUNT), /The lab is closed/);
});

test('a task can be replayed to trace other records', async (t) => {
  const run = await watchedLab(t, 2).lab.run(COUNT, { traceRecords: 2 });
  const [{ id, trace }] = run.jobs[0].reduces;
  assert.deepEqual(
    trace.merged.map(({ key }) => key),
    ['a', 'a'],
  );
  const replayed = await run.replay(id, { first: 4, count: 2 });
  assert.deepEqual(
    replayed.trace.merged.map(({ key }) => key),
    ['b', 'c'],
  );
});

test("a program changes only its own copy of the workspace's files", async (t) => {
  const workspace = workspaceOf(
    wordCount({ after: 'fs.create(new Path("input/a.txt")).close(); fs.delete(new Path("input/b.txt"), true);' }),
  );
  const { lab } = watchedLab(t, 2);
  for (let run = 0; run < 2; run++) {
    assert.deepEqual(await textsOf(await lab.run(workspace)), { 'input/a.txt': '', ...COUNTED });
  }
});
