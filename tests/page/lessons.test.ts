import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { createLab, createWorkspace, readText } from 'shufflelab';
import { ROOT } from '../../wasm/scripts/process.js';
import { readLessonText } from '../../web/plugins/lesson-text.ts';
import { checkAttempt } from '../../web/src/lessons/check.ts';
import { readExercise } from '../../web/src/lessons/exercise.ts';
import { readTexts } from '../support/files.js';

const LESSONS = join(ROOT, 'samples/lessons');
const lab = createLab();

const filesOf = (folder: string) => readTexts(join(LESSONS, folder));

/** A lesson's start or solution, with a piece of one file replaced. */
async function edited(folder: string, which: 'start' | 'solution', from: string | RegExp, to: string) {
  const exercise = readExercise(filesOf(folder));
  const texts = await Promise.all(exercise[which].files.map(async ({ path, data }) => [path, await readText(data)]));
  const changed = texts.map(([path, text]) => [path, text.replace(from, to)]);
  assert.notDeepEqual(changed, texts);
  return { exercise, workspace: createWorkspace(Object.fromEntries(changed)) };
}

async function verdictOn(...edit: Parameters<typeof edited>) {
  const { exercise, workspace } = await edited(...edit);
  return checkAttempt(lab, exercise, workspace);
}

for (const folder of readdirSync(LESSONS)) {
  describe(folder, () => {
    const files = filesOf(folder);
    const exercise = readExercise(files);

    test('its start runs, and fails the check', async () => {
      const shortfall = await checkAttempt(lab, exercise, exercise.start);
      assert.ok(shortfall);
      assert.notEqual(shortfall.message.key, 'check.failed');
    });

    test('its solution passes', async () => {
      assert.equal(await checkAttempt(lab, exercise, exercise.solution), null);
    });

    test('both languages agree on the prediction', () => {
      const [en, zh] = [files['README.md'], files['README.zh.md']].map((text) => readLessonText(text).prediction);
      assert.deepEqual([zh?.answer, zh?.choices.length], [en?.answer, en?.choices.length]);
    });
  });
}

describe('the check', () => {
  test("takes answers other than the lesson's own", async () => {
    assert.equal(await verdictOn('02-skew', 'start', 'Tasks(2)', 'Tasks(7)'), null);
    assert.equal(await verdictOn('04-total-order', 'solution', '< 70', '< 75'), null);
  });

  test("uses the lesson's input, whatever the attempt's is", async () => {
    assert.equal(await verdictOn('01-journey', 'solution', 'Cocoa tea', 'juice'), null);
    assert.equal((await verdictOn('05-combiner', 'start', /\/home 200\n/g, ''))?.message.values?.count, 12);
  });

  test('refuses the ways around a task, and says why', async () => {
    const cases: [Parameters<typeof edited>, string][] = [
      [['01-journey', 'solution', 'int sum = 0;', 'int sum = 1 / (word.getLength() - 3);'], 'check.failed'],
      [['01-journey', 'solution', /context.write\(word.*/, '$& $&'], 'check.extra'],
      [['03-partitioner', 'solution', 'Tasks(3)', 'Tasks(2)'], 'check.file'],
      [['04-total-order', 'start', 'Tasks(3)', 'Tasks(1)'], 'check.load'],
      [['06-average', 'start', 'job.setCombinerClass(Shrink.class);', ''], 'check.shuffled'],
      [['07-sort-comparator', 'solution', 'Long.compare', '-Long.compare'], 'check.order'],
      [['10-secondary-sort', 'solution', 'Tasks(2)', 'Tasks(1)'], 'check.reducers'],
    ];
    for (const [edit, key] of cases) assert.equal((await verdictOn(...edit))?.message.key, key, edit.join(' '));
  });

  test('refuses an answer that is right only in this order of values', async () => {
    const lucky = 'if (steps.size() == 5) Collections.reverse(steps); else Collections.sort(steps);';
    const shortfall = await verdictOn('08-unstable-sort', 'solution', 'Collections.sort(steps);', lucky);
    assert.deepEqual(shortfall?.variation, { tieOrder: 'reversed' });
  });
});

describe("the predictions' answers", () => {
  async function runOf(...edit: Parameters<typeof edited>) {
    const run = await lab.run((await edited(...edit)).workspace);
    const job = run.jobs.at(-1);
    return {
      maps: job.maps.length,
      loads: job.reduces.map(({ input }) => input.records),
      calls: run.report.counters.at(-1)['Map-Reduce Framework/Reduce input groups'],
      output: (await Promise.all(run.files.map(({ data }) => readText(data)))).join(''),
      printed: run.console.map(({ text }) => text).join(''),
    };
  }
  const cases: [Parameters<typeof edited>, string, unknown][] = [
    [['01-journey', 'start', 'Tasks(2)', 'Tasks(3)'], 'calls', 6],
    [['02-skew', 'start', 'Tasks(2)', 'Tasks(5)'], 'loads', [12, 0, 0, 0, 0]],
    [['03-partitioner', 'start', /return 0;(.*)Tasks\(3\)/s, 'return 7;$1Tasks(1)'], 'loads', [9]],
    [['04-total-order', 'start', '% reducers', '/ 34'], 'loads', [0, 3, 9]],
    [['07-sort-comparator', 'start', /return a.*/, 'return 0;'], 'calls', 1],
    [['08-unstable-sort', 'start', 'u1,13\n', ''], 'output', 'u1\t10 07 04 01\nu2\t11 08 05 02\nu3\t12 09 06 03\n'],
    [['09-grouping', 'start', 'return fruitOf', 'return -fruitOf'], 'calls', 6],
    [
      [
        '11-changing-key',
        'start',
        /for \(Text.*/,
        'var all = new java.util.ArrayList<Text>(); levels.forEach(all::add); System.out.print(all);',
      ],
      'printed',
      '[52, 52, 52][94, 94, 94, 94]',
    ],
    [['13-chaining', 'solution', 'job.setJobName(name);', 'job.setNumReduceTasks(3);'], 'maps', 3],
  ];
  for (const [edit, fact, value] of cases) {
    test(edit[0], async () => assert.deepEqual((await runOf(...edit))[fact], value));
  }
});

test("a fault in a lesson's folder is named", () => {
  const files = filesOf('01-journey');
  assert.throws(() => readExercise({ ...files, 'Drinks.java': '' }), /solution.diff does not fit "Drinks.java"/);
  assert.throws(() => readExercise({ ...files, 'check.json': '{"compare":"lines","max":1}' }), /check.json.*max/s);
  assert.throws(() => readLessonText(files['README.md'].replace('## Hint', '## Tip')), /"Tip" is not one of/);
  assert.throws(() => readLessonText(files['README.md'].replace('[x]', '[ ]')), /exactly one/);
});
