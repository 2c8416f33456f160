// Both sides of each limit on a running program.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRuns, assertStops, driver, job, MEGABYTE } from './capped.ts';

const OVERFLOW = /^java.lang.StackOverflowError/;

test('recursion', async () => {
  const down = 'static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } // HERE';
  await assertRuns(driver('down(20000);', down));
  await assertStops(driver('down(-1);', down), OVERFLOW);
});

test('recursion through the engine, as when toString writes a record', async () => {
  const nested = (depth: number) =>
    job({
      members: `static class Deep extends IntWritable {
        static Sum.Context context;
        Deep(int depth) { super(depth); }
        public String toString() {
          try { if (get() > 1) context.write(null, new Deep(get() - 1)); } catch (Exception e) { throw new Error(e); }
          return String.format("%s", new java.util.Date(0)).replaceAll("(\\\\w|:)+", "");
        }
      }`,
      reduce: `Deep.context = context; context.write(word, new Deep(${depth}));`,
    });
  await assertRuns(nested(120));
  await assertStops(nested(129), OVERFLOW);
});

test('recursion through reflection and collections', async () => {
  const again = `public static void again() throws Throwable {
    try { Main.class.getMethod("again").invoke(null); } catch (ReflectiveOperationException e) { throw e.getCause(); }
  }`;
  await assertStops(driver('try { again(); } catch (Throwable e) { throw (Error) e; }', again), OVERFLOW);
  await assertStops(
    driver('List<Object> list = new ArrayList<>(); list.add(List.of(list)); list.hashCode();'),
    OVERFLOW,
  );
});

test('the heap', async () => {
  const hold = (count: number) =>
    driver(
      `List<byte[]> held = new ArrayList<>(); while (held.size() < ${count}) held.add(new byte[1 << 20]); // HERE`,
    );
  await assertRuns(hold(1000), { megabytes: 1500 });
  await assertStops(hold(1024), /OutOfMemoryError: Java heap space/, { megabytes: 1500 });
});

test('threads', async () => {
  const start = (count: number) =>
    driver(
      `for (int i = 1; i < ${count}; i++) { Thread t = new Thread(Main::nap); t.setDaemon(true); t.start(); } // HERE`,
      'static void nap() { try { Thread.sleep(1000000); } catch (InterruptedException e) {} }',
    );
  await assertRuns(start(10_000));
  await assertStops(start(10_001), /OutOfMemoryError: unable to create native thread/);
});

test('open compressed streams', async () => {
  const open = (count: number) =>
    driver(`for (int i = 0; i < ${count}; i++) new java.util.zip.Inflater(true).inflate(new byte[1]); // HERE`);
  await assertRuns(open(1024));
  await assertStops(open(1025), /OutOfMemoryError: 1024 compressed streams are open/);
});

test('regular expressions', async () => {
  const compile = (pattern: string) => driver(`java.util.regex.Pattern.compile(${pattern}); // HERE`);
  const nested = (depth: number) => compile(`"(?!".repeat(${depth}) + "a" + ")".repeat(${depth})`);
  await assertRuns(nested(100));
  await assertStops(nested(101), /does not support nesting deeper than 100 levels/);
});

test('printing', async () => {
  const print = (extra: number) =>
    driver(`for (int i = 0; i < 256; i++) System.out.write(new byte[1 << 20]);
      System.out.write(new byte[${extra}]); System.out.flush(); // HERE`);
  await assertRuns(print(0), { megabytes: 800 });
  await assertStops(print(1), /More than 256 MB were printed/, { megabytes: 800 });
});

test('bytes written', async () => {
  const write = (extra: number) =>
    driver(`byte[] block = new byte[8 << 20]; for (int i = 0; i < 192; i++) Files.write(Paths.get("file"), block);
      Files.write(Paths.get("file"), new byte[${extra}]); // HERE`);
  await assertRuns(write(0), { megabytes: 2000 });
  await assertStops(write(1), /More than 1536 MB were written/, { megabytes: 2000 });
});

test('files made', async () => {
  const make = (count: number) =>
    driver(`for (int i = 0; i < ${count}; i++) new FileOutputStream("f" + i).close(); // HERE`);
  await assertRuns(make(100_000));
  await assertStops(make(100_001), /More than 100000 files and folders/);
});

test('the length of a line', async () => {
  const line = (bytes: number) => job({ map: '' }, { 'input/a.txt': Buffer.alloc(2 + bytes, 'a').fill('\n', 1, 2) });
  const whole = { splitBytes: 256 * MEGABYTE, megabytes: 1800 };
  await assertRuns(line(128 * MEGABYTE), whole);
  await assertStops(line(128 * MEGABYTE + 1), /The line at byte 2 of .*a.txt is longer than 128 MB/, whole);
});

test('jobs', async () => {
  const submit = driver(`fs.mkdirs(new Path("empty"));
    for (;;) {
      Job job = Job.getInstance();
      job.setNumReduceTasks(0);
      job.setOutputFormatClass(org.apache.hadoop.mapreduce.lib.output.NullOutputFormat.class);
      FileInputFormat.addInputPath(job, new Path("empty"));
      if (job.waitForCompletion(false)) System.out.print("."); // HERE
    }`);
  let finished = 0;
  await assertStops(submit, /More than 1000 jobs/, { onConsole: ({ bytes }) => (finished += bytes.length) });
  assert.equal(finished, 1000);
});

test('tasks and segments', async () => {
  // The first map ends the program, to show that the job was accepted without running all of it.
  const tasks = (maps: number, reducers: number) =>
    job(
      {
        map: 'System.exit(0);',
        before: `job.setNumReduceTasks(${reducers}); FileInputFormat.setMaxInputSplitSize(job, 1);`,
      },
      { 'input/a.txt': 'a'.repeat(maps) },
    );
  await assertRuns(tasks(1, 99_999));
  await assertStops(tasks(1, 100_000), /needs 100001 tasks, and ShuffleLab allows at most 100000/);
  await assertRuns(tasks(100_000, 0), { megabytes: 1200 });
  await assertStops(tasks(100_001, 0), /needs 100001 tasks/);
  await assertRuns(tasks(1000, 10_000));
  await assertStops(tasks(1000, 10_001), /needs 10001000 segments/);
});

test('input paths, which the configuration of every task names', () => {
  const names = Array.from({ length: 2000 }, (_, index) => `logs/a-server-with-a-long-name-${index}.txt`);
  const before = `for (File file : new File("logs").listFiles()) FileInputFormat.addInputPath(job, new Path(file.getPath()));`;
  const files = Object.fromEntries([...names, 'input/a.txt'].map((name) => [name, 'a\n']));
  return assertRuns(job({ before }, files), { megabytes: 300 });
});

test('a value that is no Writable is refused by name', () => {
  const before = `job.setMapOutputValueClass(String.class);
    job.getConfiguration().set("io.serializations", "org.apache.hadoop.io.serializer.WritableSerialization,"
        + "org.apache.hadoop.io.serializer.JavaSerialization");`;
  return assertStops(job({ before }), /shuffles only Writables.*java.lang.String is none/);
});
