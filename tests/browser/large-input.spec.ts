import { wordCount } from '../support/jobs.ts';
import { expect, test } from './playground.ts';

const LINES = 60_000;
const word = (index: number) => `word-${String(index).padStart(35, '0')}`;

test('a large job runs on request, and shows flows and windows in which any key can be traced', async ({
  lab,
  page,
}) => {
  await lab.visit();
  const text = Array.from({ length: LINES }, (_, index) => `${word(index)}\n`).join('');
  await lab.upload({ 'Count.java': wordCount({ before: 'job.setNumReduceTasks(2);' }), 'words.txt': text });
  await expect(lab.editor('Input')).toContainText('only its start is shown, read-only');
  await expect(lab.status).toHaveText('A long job runs on request');
  await lab.press('Run');
  await expect(lab.status).toContainText('60,000 records');
  await expect(page.locator('.flow')).toHaveCount(2);
  await expect(lab.card('Map 0')).toContainText('1–8 of 60,000');
  await lab.press('Later records of Map 0');
  await expect(lab.rows('input').first()).toHaveText(word(8));
  await page.getByRole('slider', { name: 'Position in Map 0' }).fill('30000');
  await expect(lab.rows('input').first()).toHaveText(word(30_000));

  await lab.rows('mapped').first().click();
  await lab.idle();
  await expect(lab.rows('output').and(page.locator('.lit'))).toHaveText([`${word(30_000)}\t1`]);

  await lab.findKey(word(54_321));
  await expect(await lab.panel('Why is it here?')).toContainText(
    `offset ${(54_321 * text.length) / LINES}`.replace(/\B(?=(\d{3})+$)/g, ','),
  );
  await expect(lab.rows('input').and(page.locator('.lit'))).toHaveText([word(54_321)]);

  await lab.findKey('absent');
  await expect(page.locator('.notice')).toContainText('No record has the key “absent”.');
  const parts = [await lab.download('Download part-r-00000'), await lab.download('Download part-r-00001')];
  expect(parts.join('').match(/\t1\n/g)).toHaveLength(LINES);
  await lab.expectAccessible();
});

test('a long board draws only the rows near the view', async ({ lab, page }) => {
  await lab.open({
    'Count.java': wordCount(),
    'input/a.txt': Array.from({ length: 900 }, (_, index) => `w${1000 + index}\n`).join(''),
  });
  expect(await lab.rows('input').count()).toBeLessThan(100);
  await lab.rows('output').first().click();
  await page.keyboard.press('End');
  await expect(page.getByRole('button', { pressed: true })).toHaveText('w1899\t1');
  for (let stage = 0; stage < 5; stage++) await page.keyboard.press('ArrowLeft');
  await expect(lab.rows('input').last()).toHaveText('w1899');
  await expect(lab.rows('input').last()).toBeInViewport();
});

const THOUSANDS = Array.from({ length: 3000 }, (_, index) => `w${1000 + index}\n`).join('');
const COMBINING = 'job.setCombinerClass(Sum.class);';
/** A record takes 26 bytes of the buffer, so a share of 0.01 spills every 400 or so. */
const spillingAt = (share: number) => `${COMBINING}
  job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 1);
  job.getConfiguration().setFloat("mapreduce.map.sort.spill.percent", ${share}f);`;

for (const [spills, before] of Object.entries({ one: COMBINING, two: spillingAt(0.05), many: spillingAt(0.01) })) {
  test(`in a large job, a path is followed back through the combiner to its input; spills: ${spills}`, async ({
    lab,
  }) => {
    await lab.open({ 'Count.java': wordCount({ before }), 'input/a.txt': THOUSANDS });
    await lab.findKey('w3900');
    await expect(await lab.panel('Why is it here?')).toContainText('Map 0 read line 2,901 of a.txt');
  });
}

test('a key that is in two spills is followed back through each', async ({ lab }) => {
  await lab.open({ 'Count.java': wordCount({ before: spillingAt(0.1) }), 'input/a.txt': THOUSANDS.repeat(2) });
  await expect(lab.card('Map 0')).toContainText('2 spills');
  await lab.findKey('w3900');
  const why = await lab.panel('Why is it here?');
  const said = [];
  for (const row of [0, 1]) {
    await lab
      .rows('merged')
      .filter({ hasText: 'w3900' })
      .nth(1 - row)
      .click();
    await lab.idle();
    said.push((await why.textContent())?.match(/Map 0 read line [\d,]+\d/)?.[0]);
  }
  expect(said.sort()).toEqual(['Map 0 read line 2,901', 'Map 0 read line 5,901']);
});

test('a path that cannot be followed back through the combiner says so', async ({ lab }) => {
  const reduce = 'context.write(new Text(word + "!"), new IntWritable(1));';
  const source = wordCount({ before: COMBINING, reduce });
  await lab.open({ 'Count.java': source, 'input/a.txt': THOUSANDS });
  await lab.findKey('w3900!');
  await expect(await lab.panel('Why is it here?')).toContainText('This path starts at the combiner');
});

test('One JVM mode says that it shows only the first records', async ({ lab, page }) => {
  await lab.open({ 'Count.java': wordCount(), 'input/a.txt': THOUSANDS }, { oneJvm: true });
  await expect(page.locator('.board')).toContainText('One JVM mode cannot run a task again');
  await lab.findKey('w3900');
  await expect(page.locator('.notice')).toContainText('not among the records shown');
});
