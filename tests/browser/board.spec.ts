import { COUNT_WORDS, wordCount } from '../support/jobs.ts';
import { expect, test } from './playground.ts';

test('a selected record lights its path, on the board and in the editors, and is explained', async ({ lab, page }) => {
  await lab.openSample('hottest-day');
  await lab.rows('output').filter({ hasText: '1950 31' }).click();
  await expect(lab.rows('input').and(page.locator('.lit'))).toHaveText([
    '1950-07-14,22',
    '1950-08-09,31',
    '1950-01-26,12',
  ]);

  await lab.rows('mapped').filter({ hasText: '1950 22' }).click();
  await expect(page.locator('button.lit')).toHaveCount(6);
  await expect(lab.editor('Input').locator('.view-overlays .lit-line')).toHaveCount(1);
  await expect(lab.editor('Java').locator('.view-overlays .lit-line')).not.toHaveCount(0);
  const why = await lab.panel('Why is it here?');
  await expect(why).toContainText('Map 0 read line 1 of north.csv, at offset 0.');
  await expect(why).toContainText('Parse.map wrote (1950 22, 07-14).');
  await expect(why).toContainText('ByYear.getPartition(1950 22, 07-14, 3) = 0');
  await expect(why).toContainText('HottestFirst.compare(1950 31, 1950 22) = -1');
  await expect(why).toContainText('SameYear.compare(1950 31, 1950 22) = 0, so they share one call.');
  await expect(why).toContainText('It is value 2 of 3 in call 1, reduce(1950 31). The reducer never read it.');

  await lab.editor('Input').getByText('1952-08-02,27').click();
  await expect(lab.rows('output').and(page.locator('.lit'))).toHaveText(['1952 34\t07-11']);
});

test('shows the hash arithmetic, what the combiner saved, and the load of each reducer', async ({ lab }) => {
  await lab.openSample('word-count');
  await lab.findKey('row');
  const why = await lab.panel('Why is it here?');
  // Text.hashCode starts at 1: ((31 + 114) * 31 + 111) * 31 + 119.
  await expect(why).toContainText('row has the hashCode 142905, and (142905 & Integer.MAX_VALUE) % 2 = 1.');
  await expect(why).toContainText(/Sum got [13] records? for row/);
  // Two records fewer, of 8 bytes each.
  await expect(lab.card('Map 1')).toContainText('5 → 3 records, −16 B');
  await expect(why.getByRole('row', { name: /^r1/ })).toContainText('row ×2');
});

test('shows the verdicts, and the key as the reducer sees it', async ({ lab }) => {
  await lab.openSample('grouping');
  await lab.pick('Grouping comparator', 'SumOfNine');
  const card = lab.card('Reducer 0');
  await expect(card.locator('.verdict')).toHaveText(
    ['=', '=', '<', '=', '=', '=', '=', '=', '<', '=', '='].map((sign) => `${sign} 0`),
  );
  await expect(lab.rows('reduceCall')).toHaveText(['reduce(1)', 'reduce(4)', 'reduce(8)']);
  await expect(card.locator('.seen')).toHaveText([1, 1, 4, 4, 5, 5, 5, 8, 8].map((key) => `key: ${key}`));
});

test('steps through the phases and plays them, without motion if asked', async ({ lab, page }) => {
  await lab.openSample('hottest-day');
  await lab.press('read');
  await expect(lab.rows('mapped')).toHaveCount(0);
  await lab.press('Step forward');
  await expect(lab.rows('mapped').first()).toHaveText('1950 22 07-14');
  await expect(lab.rows('mapped').first()).toHaveCSS('animation-name', 'arrive');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(lab.rows('mapped').first()).toHaveCSS('animation-name', 'none');
  await lab.press('Step forward');
  await expect(lab.rows('mapped').first()).toHaveText('1950 22 07-14r0');
  await lab.press('Step back');
  await expect(lab.button('map')).toHaveAttribute('aria-current', 'step');
  await lab.press('group');
  await expect(lab.partFiles).toHaveCount(0);
  await lab.press('Play');
  await expect(lab.partFiles).toHaveCount(3);
  await expect(lab.button('Play')).toBeVisible();
});

test('a pinned run is compared with the next', async ({ lab }) => {
  await lab.openSample('average');
  await lab.press('Pin to compare');
  await lab.pick('Combiner', 'AverageEarly');
  const compare = await lab.panel('Compare');
  await expect(compare.getByRole('deletion').filter({ hasText: 'Ada' })).toHaveText('Ada\t80.0');
  await expect(compare.getByRole('insertion').filter({ hasText: 'Ada' })).toHaveText('Ada\t70.0');
  await lab.pick('Combiner', 'none');
  await expect(compare).toContainText('The output files are the same.');
  await expect(compare.getByRole('insertion').filter({ hasText: 'Ada' })).toHaveText('reduce(Ada) ×4');
  await expect(compare.getByRole('row', { name: /Reduce shuffle bytes/ })).toBeVisible();
});

test('shows counters, the console by task, the workers and the files', async ({ lab }) => {
  const map = `System.out.println("saw " + line); context.getCounter("Mine", "lines").increment(1); ${COUNT_WORDS}`;
  const after = 'System.err.println("done");';
  await lab.open({ 'Count.java': wordCount({ map, after }), 'input/a.txt': 'b a b\n', 'input/b.txt': 'c\n' });
  await expect(await lab.panel('Counters')).toContainText('Minelines2');
  await expect(await lab.panel(/Console/)).toHaveText(/Map 0saw b a b\s*Map 1saw c\s*Driver · errdone/);
  await expect((await lab.panel('Workers')).getByRole('listitem')).toHaveCount(3);
  await expect(await lab.panel('Output files')).toContainText('a\t1\nb\t2\nc\t1');
  expect(String(await lab.download('Download part-r-00000'))).toBe('a\t1\nb\t2\nc\t1\n');
});

test('marks what cannot be seen, shows fields for want of toString, and keeps HTML as text', async ({ lab, page }) => {
  const members = `public static class Pair implements WritableComparable<Pair> {
    String word = "";
    public void write(DataOutput out) throws IOException { out.writeUTF(word); }
    public void readFields(DataInput in) throws IOException { word = in.readUTF(); }
    public int compareTo(Pair other) { return word.compareTo(other.word); }
  }
  public static class Pairs extends Mapper<Object, Text, Pair, IntWritable> {
    protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      Pair pair = new Pair();
      pair.word = line.toString();
      System.out.println(line);
      context.write(pair, new IntWritable(1));
    }
  }`;
  const before =
    'job.setMapperClass(Pairs.class); job.setReducerClass(Reducer.class); job.setOutputKeyClass(Pair.class);';
  await lab.open({
    'Count.java': wordCount({ members, before }),
    'input/<i id=x>.txt': 'a\tb\0c \n<img id=x src=y>\n',
  });
  const marks = await lab
    .rows('input')
    .first()
    .locator('.mark')
    .evaluateAll((all) => all.map((mark) => mark.dataset.mark));
  expect(marks).toEqual(['→', '\\0', '·']);
  await lab.rows('mapped').filter({ hasText: 'word=<img id=x src=y>' }).click();
  await expect(await lab.panel('Why is it here?')).toContainText('<i id=x>.txt');
  await expect(await lab.panel(/Console/)).toContainText('<img id=x src=y>');
  await expect(page.locator('#x')).toHaveCount(0);
});

test('shows each spill and combiner run', async ({ lab }) => {
  const before = `job.setCombinerClass(Sum.class);
    job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 1);
    job.getConfiguration().setFloat("mapreduce.map.sort.spill.percent", 0.0001f);`;
  await lab.open({ 'Count.java': wordCount({ before }), 'input/a.txt': 'a b a a b\n'.repeat(4) });
  const card = lab.card('Map 0');
  await expect(card).toContainText(/\d+ spills · The combiner ran \d+ times/);
  await expect(card).toContainText('spill 2');
  await expect(lab.rows('recombined')).toHaveText(['a 12r0', 'b 8r0']);
});
