import { COUNT_WORDS, lineOf, program, wordCount } from '../support/jobs.ts';
import { expect, test } from './playground.ts';

const INPUT = { 'input/a.txt': 'b a\nstop\nc\n' };
/** Each record refills the step budget, so on no machine does this end by itself. */
const ENDLESS_INPUT = wordCount({
  members: `public static class Endless extends org.apache.hadoop.mapreduce.lib.input.TextInputFormat {
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
      return new org.apache.hadoop.mapreduce.lib.input.LineRecordReader() {
        public boolean nextKeyValue() throws IOException { super.nextKeyValue(); return true; }
      };
    }
  }`,
  map: '',
  before: 'job.setInputFormatClass(Endless.class);',
});

test('a compile error is marked in the editor and listed, and the last board stays', async ({ lab, page }) => {
  await lab.open({ 'Count.java': wordCount(), ...INPUT });
  const source = wordCount({ map: 'int count = line;' });
  await lab.paste('Java', source);
  await lab.idle();
  await expect(page.getByRole('alert').filter({ hasText: 'compile' })).toContainText(
    `Count.java:${lineOf(source, 'int count = line')}`,
  );
  await expect(lab.editor('Java').locator('.squiggly-error')).toBeVisible();
  await expect(lab.partFiles).toHaveCount(1);
  await lab.expectAccessible();
  await lab.press('中文');
  await expect(page.locator('.problems')).toContainText('这里需要 int，实际的类型却是 Text。');
});

test('a failed task gives its message, Java line and input line, and shows what came before', async ({ lab, page }) => {
  const source = wordCount({
    map: `if (line.find("stop") == 0) throw new IOException("no stops <img id=x src=y>");\n${COUNT_WORDS}`,
  });
  await lab.open({ 'Count.java': source, ...INPUT });
  const problem = page.locator('.problems');
  await expect(problem).toContainText('Map 0 failed');
  await expect(problem).toContainText('java.io.IOException: no stops <img id=x src=y>');
  await expect(page.locator('#x')).toHaveCount(0);
  await expect(problem).toContainText(`Count.java:${lineOf(source, 'no stops')}`);
  await expect(problem).toContainText('a.txt:2 was being read: stop');
  await expect(lab.rows('mapped')).toHaveText(['b 1r0', 'a 1r0']);
  await expect(lab.card('Reducer 0')).toContainText('did not run');
  await lab.expectAccessible();
});

test('an endless loop is reported with its line', async ({ lab, page }) => {
  test.slow();
  const source = wordCount({ map: 'while (true) {}' });
  await lab.open({ 'Count.java': source, ...INPUT });
  await expect(page.locator('.problems')).toContainText('Map 0 seems to be in an endless loop');
  await expect(page.locator('.problems')).toContainText(`Count.java:${lineOf(source, 'while (true)')}`);
});

test('a run leaves the page responsive; Stop ends it, and so does a newer edit', async ({ lab }) => {
  await lab.open({ 'Count.java': wordCount(), ...INPUT });
  await lab.paste('Java', ENDLESS_INPUT);
  await expect(lab.button('Stop')).toBeVisible();
  await expect(await lab.panel('Counters')).toContainText('Map input records');
  await lab.press('Stop');
  await expect(lab.status).toHaveText('Stopped');
  await lab.button('Run').click();
  await expect(lab.button('Stop')).toBeVisible();
  await lab.paste('Java', wordCount({ map: 'context.write(new Text("lines"), new IntWritable(1));' }));
  await lab.idle();
  expect(await lab.lines('part-r-00000')).toEqual(['lines\t3']);
});

test('an engine that does not load says so, and can be tried again', async ({ lab, page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await lab.visit();
  await expect(page.locator('.problems')).toContainText('The engine could not be loaded');
  await page.unrouteAll();
  await lab.press('Try again');
  await expect(page.locator('.problems')).toBeEmpty();
  await expect(lab.card('Map 0')).toContainText('worker');
});

test('a program without a job, and one without main, are told apart', async ({ lab, page }) => {
  await lab.open({ 'Main.java': program('System.out.println("hello " + args.length);') });
  await expect(lab.status).toHaveText('No job was submitted');
  await expect(await lab.panel(/Console/)).toContainText('hello 2');
  await lab.paste('Java', 'class Main {}');
  await expect(page.locator('.problems')).toContainText('No class has a main method');
});
