import { describe, test } from 'node:test';
import { COUNT_WORDS } from '../support/jobs.ts';
import { assertRuns, assertStops, driver, job } from './capped.ts';

const ENDLESS = /may be in an endless loop/;
const BRIEF = { stepBudget: 20_000_000 };
const SPIN = 'while (Boolean.TRUE) {} /* HERE */';
/** More than a tenth of the brief budget. */
const WORK = 'for (int i = 0; i < 1000000; i++) {}';
const SMALL_BUFFER = 'job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 1);';
const MANY_LINES = { 'input/a.txt': Array.from({ length: 100 }, (_, index) => `w${index}\n`).join('') };

const sortedBy = (statements: string) => ({
  members: `public static class Order extends Text.Comparator {
    public int compare(byte[] a, int i, int m, byte[] b, int j, int n) {
      ${statements}
      return super.compare(a, i, m, b, j, n);
    }
  }`,
  before: 'job.setSortComparatorClass(Order.class);',
});

describe('an endless loop is stopped at its line', () => {
  const loops = {
    'in a mapper': job({ map: SPIN }),
    'in a reducer': job({ reduce: SPIN }),
    'in a combiner': job({ reduce: SPIN, before: 'job.setCombinerClass(Sum.class);' }),
    'in a comparator': job(sortedBy(SPIN)),
    'in a static initializer': job({ members: `static class Slow { static { ${SPIN} } }`, map: 'new Slow();' }),
    'in toString': job({
      reduce: `context.write(word, new IntWritable() { public String toString() { ${SPIN} return ""; } });`,
    }),
    'in a thread': job({ map: `Thread thread = new Thread(() -> { ${SPIN} });\nthread.start(); thread.join();` }),
    'in a thread that outlives main': driver(`new Thread(() -> { ${SPIN} }).start();`),
    'that catches Throwable': job({ map: `for (;;) try { ${SPIN} } catch (Throwable e) {} finally { continue; }` }),
    'around a regular expression': job({ map: 'while (!"a".repeat(22).matches("(a|aa)+\\\\1b")) {} // HERE' }),
    'inside one search of a regular expression': job({
      map: 'try { "a".repeat(90).matches("(a|aa)+\\\\1b"); } catch (Throwable e) {} // HERE',
    }),
    'that asks hasNext but never next': job({ reduce: 'while (counts.iterator().hasNext()) {} // HERE' }),
    'that reports progress': job({ map: 'for (;;) context.progress(); // HERE' }),
    'that prints': job({ map: 'for (;;) System.out.println(line); // HERE' }),
    'that writes from a reducer': job({ reduce: 'for (;;) context.write(word, null); // HERE' }),
    'that writes through spills and a combiner': job({
      map: 'for (;;) context.write(line, new IntWritable(1)); // HERE',
      before: `${SMALL_BUFFER} job.setCombinerClass(Sum.class);`,
    }),
    'in a driver that polls': driver('while (!fs.exists(new Path("done"))) Thread.sleep(100); // HERE'),
    'in a driver that rereads a file': job({ after: 'for (;;) Files.readAllBytes(Paths.get("input/a.txt")); // HERE' }),
  };
  for (const [name, files] of Object.entries(loops)) test(name, () => assertStops(files, ENDLESS, BRIEF));

  test('inside one search, with the default budget', () =>
    assertStops(driver('"".matches("(?:x?|y?)".repeat(60) + "(?!)"); // HERE'), ENDLESS));

  test('by the clock, if its steps are slow ones', () =>
    assertStops(driver('String text = "ab".repeat(100000); while (text.indexOf("ax") < 0) {} // HERE'), ENDLESS));
});

test('a record reader may give more records than its split has bytes, but not without end', async () => {
  const repeating = (records: string) =>
    job({
      members: `public static class Stuck extends org.apache.hadoop.mapreduce.lib.input.TextInputFormat {
        public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
          return new org.apache.hadoop.mapreduce.lib.input.LineRecordReader() {
            long given;
            public boolean nextKeyValue() throws IOException {
              return given++ == 0 ? super.nextKeyValue() : given <= ${records};
            }
          };
        }
      }`,
      map: 'for (int i = 0; i < 20000; i++) {}',
      before: 'job.setInputFormatClass(Stuck.class);',
    });
  await assertRuns(repeating('1000'), BRIEF);
  await assertStops(repeating('Long.MAX_VALUE'), ENDLESS, BRIEF);
});

describe('work that goes on is not stopped', () => {
  const works = {
    'a mapper that takes records': job({ map: WORK }, MANY_LINES),
    'a reducer that takes records': job({ reduce: WORK }, MANY_LINES),
    'a mapper that fills a few sort buffers from one record': job({
      map: 'for (int i = 0; i < 30; i++) context.write(new Text(new byte[100000]), new IntWritable(i));',
      before: SMALL_BUFFER,
    }),
    'a sort': job(sortedBy('for (int k = 0; k < 200; k++) {}'), {
      'input/a.txt': MANY_LINES['input/a.txt'].repeat(300),
    }),
    'a driver that waits for a long job': job(
      { map: WORK + COUNT_WORDS, before: 'job.submit(); while (!job.isComplete()) Thread.sleep(1);' },
      MANY_LINES,
    ),
    'a driver that sleeps for a year': driver('for (int day = 0; day < 365; day++) Thread.sleep(86400000);'),
    'a driver that reads a long file': {
      ...driver(`InputStream in = new FileInputStream("data"); while (in.read(new byte[200000]) > 0) { ${WORK} }`),
      data: new Uint8Array(8_000_000),
    },
  };
  for (const [name, files] of Object.entries(works)) test(name, () => assertRuns(files, BRIEF));
});
