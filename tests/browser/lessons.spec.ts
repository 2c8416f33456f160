import { expect, Playground, test } from './playground.ts';

const lessonIn = ({ page }: Playground) => page.getByRole('region', { name: 'Lesson', exact: true });
const verdictIn = (lab: Playground) => lessonIn(lab).getByRole('status');

test('a lesson goes from start to solved, and the attempt and the progress are remembered', async ({ lab, page }) => {
  await lab.visit();
  await lab.press('Lessons');
  await page.getByRole('link', { name: 'Hash partitioning and skew' }).click();
  await expect(verdictIn(lab)).toHaveText('Not yet. Reducer 0 gets 12 records; the limit is 5.');
  expect(page.url()).toBe(`${lab.site}#lesson=skew`);
  await lab.press('All five');
  await expect(lessonIn(lab)).toContainText('Not quite. Every store number divides by 5');
  await lab.press('Hint');
  await expect(lessonIn(lab)).toContainText('no factor in common');

  await lab.setCount('Reducers', 4);
  await expect(verdictIn(lab)).toContainText('gets 7 records');
  await lab.setCount('Reducers', 3);
  await expect(verdictIn(lab)).toHaveText('Solved');
  await lab.expectAccessible();
  await lab.press('Continue');
  await expect(lessonIn(lab).getByRole('heading', { level: 2 })).toHaveText('Your own partitioner');

  await lab.visit(`${lab.site}#lesson=skew`);
  await expect(lab.counter('Reducers')).toHaveValue('3');
  await lab.press('Start again');
  await expect(verdictIn(lab)).toContainText('Not yet');
  await lab.press('Lessons');
  await expect(page.getByRole('link', { name: /Solved/ })).toHaveText([/Hash partitioning/]);
});

test("the solution can be read and run, and leaves the learner's attempt, which a link carries", async ({
  lab,
  page,
  browser,
}) => {
  await lab.visit(`${lab.site}#lesson=combiner`);
  expect(await lab.shareLink()).toBe(`${lab.site}#lesson=combiner`);
  await lab.setCount('Reducers', 3);
  const link = await lab.shareLink();
  await lab.press('Solution');
  await expect(page.getByRole('dialog').getByRole('insertion')).toHaveText(/job.setCombinerClass/);
  await lab.press('Run the solution');
  await expect(verdictIn(lab)).toHaveText('Solved');
  await page.reload();
  await expect(lab.partFiles).toHaveCount(3);

  const teacher = new Playground(await browser.newPage(), lab.site);
  await teacher.visit(link);
  await expect(teacher.partFiles).toHaveCount(3);
  await expect(verdictIn(teacher)).toContainText('12 records are sent');
  await teacher.page.close();
});

test.describe('on a phone, in Chinese', () => {
  test.use({ viewport: { width: 390, height: 800 }, locale: 'zh-CN', colorScheme: 'dark' });

  test('a lesson is solved by editing its Java', async ({ lab, page }) => {
    await lab.visit(`${lab.site}#lesson=journey`);
    const verdict = page.getByRole('region', { name: '本课' }).getByRole('status');
    await expect(verdict).toContainText('输出中应当有这一行：cocoa\t2');
    await lab.expectAccessible();
    await page.getByRole('tab', { name: 'Java' }).click();
    const editor = page.getByRole('textbox', { name: 'Drinks.java' });
    await editor.fill((await editor.inputValue()).replace('.split(', '.toLowerCase().split('));
    await page.getByRole('tab', { name: '本课' }).click();
    await expect(verdict).toHaveText('已完成');

    await page.goto(`${lab.site}#lesson=none`);
    await expect(page.getByRole('alert')).toContainText('没有名为“none”的课程');
  });
});
