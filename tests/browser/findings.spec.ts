import { COUNTING_COMBINER, lineOf, PARSE_AMOUNTS, WORDS, wordCount } from '../support/jobs.ts';
import { expect, test } from './playground.ts';

test('a warning shows its evidence in both languages, leads to the other run, and can be fixed', async ({
  lab,
  page,
}) => {
  const source = wordCount(COUNTING_COMBINER);
  await lab.open({ 'Count.java': source, ...WORDS });
  await lab.press('1 warning');
  const finding = page.getByRole('article', { name: 'combiner-changes-result' });
  await expect(finding).toContainText('The combiner Sum changes the job');
  await expect(finding).toContainText(`Count.java:${lineOf(source, 'setCombinerClass')}`);
  await expect(finding.getByRole('definition')).toHaveText(['a\t3', 'a\t2', '2', 'b ac a']);
  await lab.expectAccessible();

  await lab.press('中文');
  await expect(finding).toContainText('Combiner Sum 改变了作业的结果');
  await lab.press('English');

  await lab.press('Compare with the other run');
  await expect(page.getByRole('tabpanel', { name: 'Compare' }).locator('del').first()).toHaveText('a\t3');
  const panel = await lab.panel(/Findings/);
  await lab.press('Make the edit');
  await expect(panel).toHaveText(/^No difference in \d+ runs\.$/);
  expect(await lab.lines('part-r-00000')).toEqual(['a\t3', 'b\t2', 'c\t1']);
});

test("a finding's key is shown on the board, and its text stays text", async ({ lab, page }) => {
  const reduce =
    'for (IntWritable c : counts) continue;\nfor (IntWritable c : counts) context.write(word, c); // <b>x</b>';
  await lab.open({ 'Count.java': wordCount({ reduce }), ...WORDS });
  await expect(await lab.panel(/Findings/)).toContainText('// <b>x</b>');
  await lab.press('Show on the board');
  await expect(lab.rows('merged').and(page.locator('[aria-pressed="true"]'))).toHaveText(/^a 1/);
});

test('a failure is explained in its banner', async ({ lab, page }) => {
  await lab.open({ 'Count.java': wordCount({ map: PARSE_AMOUNTS }), 'input/a.csv': 'shop,amount\na,1\n' });
  await expect(page.locator('.problems')).toContainText('a.csv:1 This line is a header');
  await expect(await lab.panel(/Findings/)).toContainText('Most checks need a job that succeeds.');
});

test('an edit cancels slow checks, and the next run is checked', async ({ lab, page }) => {
  await lab.open({ 'Count.java': wordCount(), ...WORDS });
  const panel = await lab.panel(/Findings/);
  // The next check gets no further until the page cancels it.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    let held: { worker: Worker; message: unknown } | undefined;
    Worker.prototype.postMessage = function (message) {
      if (message.method === 'advanceCheck') {
        held = { worker: this, message };
        document.body.classList.add('held');
        return;
      }
      if (message.method === 'close' && held?.worker === this) {
        Worker.prototype.postMessage = post;
        this.postMessage(held.message);
      }
      post.call(this, message);
    };
  });
  await lab.paste('Java', wordCount({ before: 'job.setNumReduceTasks(2);' }));
  await expect(page.locator('body')).toContainClass('held');
  await expect(panel).toHaveText('Checking…');
  await lab.paste('Java', wordCount(COUNTING_COMBINER));
  await expect(panel).toContainText('The combiner Sum changes');
});
