import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { shufflelab } from '../support/execute.js';
import { listFiles, scratchFolder, writeFiles } from '../support/files.js';
import { COUNT_WORDS, COUNTS, lineOf, program, WORDS, wordCount } from '../support/jobs.ts';

const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');
const PART = 'output/part-r-00000';

test('a job writes its output, says so on stderr, and reports its counters exactly', async () => {
  const map = `context.getCounter("mine", "big").setValue(offset.get() == 0 ? 0 : 9007199254740993L); ${COUNT_WORDS}`;
  const folder = writeFiles({ 'Count.java': wordCount({ map }), ...WORDS });
  assert.deepEqual(await shufflelab(folder, 'run', 'Count.java', '--report', 'report.json', '--workers', '1'), {
    status: 0,
    stdout: '',
    stderr: 'Job 1: 2 map tasks, 1 reducer; 3 records in, 3 out\nWrote output\n',
  });
  assert.deepEqual(listFiles(join(folder, 'output')), ['_SUCCESS', 'part-r-00000']);
  assert.equal(read(folder, PART), COUNTS);
  const { error, counters, findings } = JSON.parse(read(folder, 'report.json'));
  assert.deepEqual([error, counters[0]['Map-Reduce Framework/Map output records'], findings], [null, 6, []]);
  assert.match(read(folder, 'report.json'), /"mine\/big": ?9007199254740993/);
});

test('arguments, both streams and the exit status are passed on', async () => {
  const source = program('System.out.print(Arrays.toString(args)); System.err.println("café"); System.exit(7);');
  const ran = await shufflelab(
    writeFiles({ 'Main.java': source }),
    'run',
    'Main.java',
    '--',
    '--help',
    'a b',
    '',
    '--',
  );
  assert.deepEqual(ran, { status: 7, stdout: '[--help, a b, , --]', stderr: 'café\n' });
});

test('a folder of sources is read with its packages', async () => {
  const folder = writeFiles({
    'src/app/Start.java': 'package app; class Start { public static void main(String[] a) { lib.Tool.go(); } }',
    'src/lib/Tool.java': 'package lib; public class Tool { public static void go() { System.out.print("go"); } }',
    'src/.backup/Tool.java': 'broken',
  });
  assert.deepEqual(await shufflelab(folder, 'run', 'src', 'src/lib/Tool.java'), {
    status: 0,
    stdout: 'go',
    stderr: '',
  });
});

test('with several main methods, --main chooses', async () => {
  const main = (name: string) =>
    `package app; class ${name} { public static void main(String[] a) { System.out.print("${name}"); } }`;
  const folder = writeFiles({ 'A.java': main('A'), 'B.java': main('B'), 'C.java': 'class C {}' });
  for (const name of ['B', 'app.B']) assert.equal((await shufflelab(folder, 'run', '.', '--main', name)).stdout, 'B');
  for (const [args, message] of [
    [['.'], /Several classes have a main method: app\.A, app\.B\. Name one with --main/],
    [['.', '--main', 'C'], /C is not one of the main classes: app\.A, app\.B/],
    [['C.java'], /No class has a method `public static void main/],
  ] as const) {
    const { status, stderr } = await shufflelab(folder, 'run', ...args);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});

test('a compile error is shown under its line, and nothing runs', async () => {
  const folder = writeFiles({ 'A.java': 'class A {\n  int n = "北京" + missing;\n}\n' });
  const { status, stderr } = await shufflelab(folder, 'run', 'A.java', '--report', 'report.json');
  assert.match(stderr, /^A\.java:2:18: error: .*missing.*\n {4}int n = "北京" \+ missing;\n {21}\^~{6}\n1 error\n$/);
  assert.equal(status, 2);
  assert.match(JSON.parse(read(folder, 'report.json')).error, /^A\.java:2:18: /);
});

test('a failed task is shown with its Java line and its input line', async () => {
  const map = 'context.write(line, new IntWritable(Integer.parseInt(line.toString())));';
  const source = wordCount({ map });
  const folder = writeFiles({ 'Count.java': source, 'input/n.txt': '1\n2\nthree\x1b[2J\n' });
  const { status, stderr } = await shufflelab(folder, 'run', 'Count.java');
  assert.match(stderr, /Map task 0 failed: java\.lang\.NumberFormatException: For input string: "three\\x1b\[2J"/);
  assert.ok(
    stderr.includes(`(Count.java:${lineOf(source, map)})\n      ${map}\n  while reading input/n.txt:3`),
    stderr,
  );
  assert.deepEqual([status, listFiles(join(folder, 'output'))], [1, []]);
});

test("the driver's exception is shown with its line", async () => {
  const source = program('System.out.println(args[2]);');
  const { status, stderr } = await shufflelab(writeFiles({ 'Main.java': source }), 'run', 'Main.java');
  assert.match(stderr, /java\.lang\.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2/);
  assert.ok(stderr.includes(`Main.java:${lineOf(source, 'args[2]')}`), stderr);
  assert.equal(status, 1);
});

test('an output folder that exists is refused, as by Hadoop, and kept', async () => {
  const folder = writeFiles({ 'Count.java': wordCount(), ...WORDS, [PART]: 'old' });
  const { status, stderr } = await shufflelab(folder, 'run', 'Count.java');
  assert.match(stderr, /FileAlreadyExistsException: Output directory file:.*output already exists/);
  assert.deepEqual([status, read(folder, PART)], [1, 'old']);
});

test('tasks see what main put in a static field only with --one-jvm', async () => {
  const source = wordCount({
    members: 'static int weight;',
    map: 'context.write(line, new IntWritable(weight));',
    before: 'weight = 5;',
  });
  for (const [flags, expected] of [
    [[], 'a\t0\n'],
    [['--one-jvm'], 'a\t5\n'],
  ] as const) {
    const folder = writeFiles({ 'Count.java': source, 'input/a': 'a' });
    await shufflelab(folder, 'run', ...flags, 'Count.java');
    assert.equal(read(folder, PART), expected);
  }
});

for (const path of ['hdfs://namenode:9000/user/lab/in', '/user/lab/in', 'D:\\lab\\in']) {
  test(`the missing input ${path} gets a --bind that works`, async () => {
    const before = `FileInputFormat.setInputPaths(job, new Path(${JSON.stringify(path)}));`;
    const folder = writeFiles({ 'Count.java': wordCount({ before }), ...WORDS });
    const { status, stderr } = await shufflelab(folder, 'run', 'Count.java');
    assert.equal(status, 1);
    const [, binding = ''] = /--bind '?([^\s']+=input)/.exec(stderr) ?? assert.fail(stderr);
    await shufflelab(folder, 'run', 'Count.java', '--bind', binding);
    assert.equal(read(folder, PART), COUNTS);
  });
}

test('--bind reaches input and output outside the working folder', async () => {
  const elsewhere = writeFiles({ 'day=1/a.txt': 'a a\n' });
  const folder = writeFiles({ 'Count.java': wordCount() });
  await shufflelab(folder, 'run', '--bind', `input=${elsewhere}/day=1`, '--bind', `output=${elsewhere}/output`, '.');
  assert.equal(read(elsewhere, PART), 'a\t2\n');
  assert.deepEqual(listFiles(folder), ['Count.java']);
});

test('arguments reach input and output outside the working folder', async () => {
  const [data, results] = [writeFiles(WORDS), scratchFolder()];
  const folder = writeFiles({ 'Count.java': wordCount() });
  await shufflelab(folder, 'run', 'Count.java', '--', `file://${data}/input/*.txt`, `${results}/new/output`);
  assert.equal(read(results, `new/${PART}`), COUNTS);
});

test('code copied from a web page is cleaned, and the file left as it is', async () => {
  const lines = wordCount().replaceAll('  ', '\u00a0\u00a0').trimEnd().split('\n');
  const copied = `\uFEFF${lines.map((line, index) => `${index + 1} ${line}\r\n`).join('')}`;
  const folder = writeFiles({ 'Count.java': copied, ...WORDS });
  const { stderr } = await shufflelab(folder, 'run', 'Count.java');
  assert.match(stderr, /^Count\.java: .*line numbers.*The file itself is unchanged/);
  assert.deepEqual([read(folder, PART), read(folder, 'Count.java')], [COUNTS, copied]);
});

test('a source that is not UTF-8 is read as GBK only if it is Chinese, with a warning', async () => {
  const sources = [
    ['\xcc\xec\xc6\xf8', '天气', /Main\.java: .* read as GBK/],
    ['r\xe9sum\xe9s', 'r\uFFFDsum\uFFFDs', /Main\.java: This file is not UTF-8, so some/],
  ] as const;
  for (const [literal, printed, warning] of sources) {
    const source = Buffer.from(program(`System.out.print("${literal}");`), 'latin1');
    const { stdout, stderr } = await shufflelab(writeFiles({ 'Main.java': source }), 'run', 'Main.java');
    assert.match(stderr, warning);
    assert.equal(stdout, printed);
  }
});
