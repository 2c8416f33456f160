import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLab, createWorkspace, readText } from 'shufflelab';
import { applyEdits } from '../../web/src/common/text-edits.ts';
import type { SourceChange } from '../../web/src/pickers/java/driver-edit.ts';
import { SLOTS, type Slot } from '../../web/src/pickers/java/hadoop-names.ts';
import { JobPickers } from '../../web/src/pickers/java/job-pickers.ts';
import { Program } from '../../web/src/pickers/java/program.ts';
import { wordCount } from '../support/jobs.ts';
import { readSample } from './sample-files.ts';

const lab = createLab();

/** A program of one source file, as the pickers see it after a run. */
class Job {
  static async of(source: string, input: Record<string, string>) {
    const workspace = createWorkspace({ 'Job.java': source, ...input });
    const { diagnostics, outline } = await lab.compile(workspace);
    assert.deepEqual(diagnostics, [], source);
    const run = await lab.run(workspace, { traceRecords: 100 });
    const [report] = run.jobs;
    assert.ok(report?.succeeded, `${run.report.error ?? run.failure?.message}\n${source}`);
    const pickers = JobPickers.of(new Program(new Map([['Job.java', source]]), outline), {
      index: 0,
      mapper: report.classes.mapper,
      submittedAt: report.source ? [report.source] : [],
      keyClass: report.classes.mapOutputKey,
      valueClass: report.classes.mapOutputValue,
      keys: report.maps.flatMap(({ trace }) => trace?.records.flatMap(({ key }) => key ?? []) ?? []),
    });
    assert.ok(pickers);
    const parts = await Promise.all(
      run.files.filter(({ path }) => path.includes('part-')).map(({ data }) => readText(data)),
    );
    return new Job(source, input, pickers, parts, report.maps.length);
  }

  private constructor(
    readonly source: string,
    readonly input: Record<string, string>,
    readonly pickers: JobPickers,
    readonly parts: string[],
    readonly maps: number,
  ) {}

  after({ edits }: SourceChange) {
    return Job.of(applyEdits(this.source, edits), this.input);
  }

  with(slot: Slot, recipe: string) {
    const choice = this.pickers.choices(slot).find(({ id }) => id === `recipe ${recipe}`);
    assert.ok(choice, `${recipe} is not offered`);
    return this.after(this.pickers.choose(slot, choice));
  }
}

for (const folder of ['01-hottest-day', '02-grouping', '03-field-count', '05-word-count']) {
  test(`every choice for ${folder} compiles, runs and is then shown as chosen`, async () => {
    const { source, input } = readSample(folder);
    const job = await Job.of(source, input);
    for (const slot of SLOTS) {
      for (const choice of job.pickers.choices(slot)) {
        const { id } = (await job.after(job.pickers.choose(slot, choice))).pickers.current(slot);
        assert.equal(choice.origin === 'recipe' ? `recipe ${id.split('.').at(-1)}` : id, choice.id);
      }
    }
  });
}

test('the ready-made classes do what they say', async () => {
  const map =
    'String[] fields = line.toString().split(" "); context.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[1])));';
  const one = await Job.of(wordCount({ map }), { 'input/a.txt': 'b,10 1\nb,9 2\na,9 4\nb,9 8\n' });
  const two = await one.after(one.pickers.setReducers(2));
  const partsWith = async (job: Job, slot: Slot, recipe: string) => (await job.with(slot, recipe)).parts;
  assert.deepEqual(await partsWith(one, 'sort', 'SortDescending'), ['b,9\t10\nb,10\t1\na,9\t4\n']);
  assert.deepEqual(await partsWith(one, 'sort', 'SortField2AsNumber'), ['a,9\t4\nb,9\t10\nb,10\t1\n']);
  assert.deepEqual(await partsWith(one, 'grouping', 'GroupByField1'), ['a,9\t4\nb,9\t11\n']);
  assert.deepEqual(await partsWith(one, 'grouping', 'GroupByPrefix'), ['a,9\t4\nb,9\t11\n']);
  assert.deepEqual(await partsWith(one, 'combiner', 'CombineMin'), ['a,9\t4\nb,10\t1\nb,9\t2\n']);
  assert.deepEqual(await partsWith(one, 'combiner', 'CombineMax'), ['a,9\t4\nb,10\t1\nb,9\t8\n']);
  assert.deepEqual(await partsWith(two, 'partitioner', 'PartitionByFirstLetter'), ['b,10\t1\nb,9\t10\n', 'a,9\t4\n']);
  assert.deepEqual(await partsWith(two, 'partitioner', 'PartitionByField1Range'), ['a,9\t4\n', 'b,10\t1\nb,9\t10\n']);
});

test("an edit keeps the source's line ends, and the map task helper is added once", async () => {
  const job = await Job.of(wordCount().replaceAll('\n', '\r\n'), { 'input/a.txt': 'a b c\n'.repeat(20) });
  const three = await job.after(job.pickers.setMapTasks(3));
  const five = await three.after(three.pickers.setMapTasks(5));
  assert.deepEqual([three.maps, five.maps, five.parts], [3, 5, job.parts]);
  assert.equal(five.source, three.source.replace('setMapTasks(job, 3)', 'setMapTasks(job, 5)'));
  assert.doesNotMatch(five.source, /[^\r]\n/);
});

test('the map task helper can be called from a method that throws nothing', async () => {
  const members = 'static void configure(Job job) { job.setMapperClass(Words.class); job.setNumReduceTasks(1); }';
  const source = wordCount({ members, before: 'configure(job);' }).replace(
    '    job.setMapperClass(Words.class);\n',
    '',
  );
  const job = await Job.of(source.replace(/job.waitForCompletion\(false\)/, '(job).waitForCompletion(false)'), {
    'input/a.txt': 'a b c\n'.repeat(20),
  });
  const two = await job.after(job.pickers.setMapTasks(2));
  assert.match(two.source, /setMapTasks\(job, 2\); }/);
  assert.equal(two.maps, 2);
});
