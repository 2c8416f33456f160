import { readLink, readText } from '#host';
import { wordCount } from '../support/jobs.ts';
import { expect, type Playground, test } from './playground.ts';

async function sourceOf(lab: Playground) {
  const source = (await readLink(await lab.shareLink()))?.workspace.files.find(({ path }) => path.endsWith('.java'));
  return source ? readText(source.data) : 'the unchanged sample';
}

test('each grouping comparator gives its own groups', async ({ lab }) => {
  await lab.openSample('grouping');
  const separate = ['1:12,11,13,', '4:41,43,42,', '5:52,51,53,', '8:82,83,81,'];
  expect(await lab.lines('part-r-00000')).toEqual(separate);
  await lab.pick('Grouping comparator', 'BelowFive');
  expect(await lab.lines('part-r-00000')).toEqual(['1:12,11,13,41,43,42,', '5:52,51,53,82,83,81,']);
  await lab.pick('Grouping comparator', 'SumOfNine');
  expect(await lab.lines('part-r-00000')).toEqual(['1:12,11,13,', '4:41,43,42,52,51,53,', '8:82,83,81,']);
  expect(await sourceOf(lab)).toContain('job.setGroupingComparatorClass(SumOfNine.class);');
  await lab.pick('Grouping comparator', 'as sorted (default)');
  expect(await lab.lines('part-r-00000')).toEqual(separate);
});

test('five reducers give five part files, and none a map-only job', async ({ lab }) => {
  await lab.openSample('grouping');
  await lab.setCount('Reducers', 5);
  await expect(lab.partFiles).toHaveCount(5);
  await expect(lab.card('Reducer 2')).toContainText('got no records');
  await lab.setCount('Reducers', 0);
  expect(await lab.lines('part-m-00000')).toHaveLength(12);
  await lab.press('One reducer more');
  await expect(lab.counter('Reducers')).toHaveValue('1');
});

for (const sample of ['grouping', 'field-count']) {
  test(`Map tasks splits the input of ${sample}`, async ({ lab }) => {
    await lab.openSample(sample);
    const records = await lab.rows('input').count();
    await lab.setCount('Map tasks', 3);
    await expect(lab.status).toContainText('3 maps');
    await expect(lab.rows('input')).toHaveCount(records);
    await lab.press('One map task fewer');
    await expect(lab.status).toContainText('2 maps');
  });
}

test('Map tasks shows the count that resulted', async ({ lab }) => {
  await lab.openSample('word-count');
  await lab.setCount('Map tasks', 1);
  await expect(lab.counter('Map tasks')).toHaveValue('2');
  await expect(lab.counter('Map tasks')).toHaveAccessibleDescription('asked 1, got 2');
});

test('a ready-made class is added as one edit, which the editor undoes in one step', async ({ lab, page }) => {
  await lab.openSample('grouping');
  await lab.pick('Sort comparator', 'descending');
  expect((await lab.lines('part-r-00000')).map((line) => line[0])).toEqual(['8', '5', '4', '1']);
  await expect(lab.picker('Sort comparator')).toHaveValue('Grouping.SortDescending');
  await expect(lab.editor('Java')).toContainText('class SortDescending');
  await lab.editor('Java').locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+z');
  await lab.idle();
  await expect(lab.picker('Sort comparator')).toHaveValue('');
  expect(await sourceOf(lab)).not.toContain('SortDescending');
});

test('editing the Java updates the pickers', async ({ lab }) => {
  await lab.open({ 'Count.java': wordCount(), 'input/a.txt': 'b a b\n' });
  await expect(lab.picker('Combiner')).toHaveValue('');
  await lab.paste('Java', wordCount({ before: 'job.setCombinerClass(Sum.class); job.setNumReduceTasks(4);' }));
  await lab.idle();
  await expect(lab.picker('Combiner').locator('option:checked')).toHaveText('Sum (the reducer)');
  await expect(lab.counter('Reducers')).toHaveValue('4');
});

test('in a chain, the pickers act on the job that is shown', async ({ lab, page }) => {
  await lab.openSample('ranking');
  await expect(lab.counter('Reducers')).toHaveValue('1');
  await page.getByRole('tab', { name: 'Job 1 · count' }).click();
  await expect(lab.counter('Reducers')).toHaveValue('2');
  await lab.setCount('Reducers', 3);
  await expect(lab.partFiles).toHaveCount(3);
  await page.getByRole('tab', { name: 'Job 2 · rank' }).click();
  await expect(lab.status).toContainText('3 maps → 1 reducer');
});
