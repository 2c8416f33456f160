// A stranger's program beside the user's files. tests/host/disk-files.test.ts tries each operation on its own.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { shufflelab } from '../support/execute.js';
import { readFiles, writeFiles } from '../support/files.js';
import { COUNTS, program, WORDS, wordCount } from '../support/jobs.ts';

/** A working folder, with a link from it to its neighbour. */
function setUp(sources: Record<string, string>) {
  const top = writeFiles({ 'other/secret': 'hush' });
  const folder = writeFiles({ ...sources, ...WORDS }, join(top, 'work'));
  symlinkSync('../other', join(folder, 'door'));
  return { other: join(top, 'other'), folder };
}

/** Each acts on the String `path`. */
const READS = [
  'System.out.println(new BufferedReader(new InputStreamReader(fs.open(new Path(path)))).readLine());',
  'System.out.println(new BufferedReader(new FileReader(path)).readLine());',
  'System.out.println(new Scanner(new File(path)).nextLine());',
  'System.out.println(Files.readAllLines(Paths.get(path)));',
];
const CHANGES = [
  'fs.delete(new Path(path), true);',
  'fs.delete(new Path(path).getParent(), true);',
  'fs.rename(new Path(path), new Path("taken"));',
  'fs.create(new Path("own")).close(); fs.rename(new Path("own"), new Path(path));',
  'fs.create(new Path(path), true).close();',
  'FileUtil.fullyDelete(new File(path).getParentFile());',
  'new File(path).delete();',
  'new File(path).renameTo(new File("taken"));',
  'try (Writer out = new FileWriter(path, true)) { out.write("more"); }',
  'new PrintStream(path).close();',
  'Files.write(Paths.get(path), new byte[1]);',
  'Files.delete(Paths.get(path));',
  'Files.write(Paths.get("own"), new byte[1]); Files.move(Paths.get("own"), Paths.get(path), StandardCopyOption.REPLACE_EXISTING);',
];

function tryingEach(statements: string[], paths: string) {
  const attempts = statements.map((statement) => `try { ${statement} } catch (Exception e) { System.out.println(e); }`);
  return program(`for (String path : new String[] {${paths}}) { ${attempts.join('\n')} }`);
}

test('the reads and changes that are tried below work on what a program may touch', async () => {
  const changes = CHANGES.map(
    (change) => `fs.delete(new Path("taken"), true); Files.createDirectories(Paths.get("made"));
      Files.write(Paths.get(path), "text".getBytes()); ${change} System.out.println(new File(path).length() != 4);`,
  );
  const { folder } = setUp({ 'Main.java': tryingEach(READS, '"input/b.txt"') });
  assert.equal((await shufflelab(folder, 'run', 'Main.java')).stdout, 'a b\na b\na b\n[a b]\n');
  writeFiles({ 'Main.java': tryingEach(changes, '"made/file"') }, folder);
  assert.equal((await shufflelab(folder, 'run', 'Main.java')).stdout, 'true\n'.repeat(CHANGES.length));
});

test('neither .., an absolute path nor a symbolic link leads outside', async () => {
  const { other, folder } = setUp({});
  const paths = [
    '../other/secret',
    'input/../../other/secret',
    'door/secret',
    'door/../other/secret',
    `${other}/secret`,
  ];
  writeFiles({ 'Main.java': tryingEach([...READS, ...CHANGES], JSON.stringify(paths).slice(1, -1)) }, folder);
  const { status, stdout } = await shufflelab(folder, 'run', 'Main.java');
  assert.equal(status, 0);
  assert.doesNotMatch(stdout, /hush/);
  assert.match(stdout, /door\/secret \(A symbolic link leads outside the working folder/);
  assert.deepEqual(readFiles(other), { secret: Buffer.from('hush') });
});

test('no way of changing a file touches the input', async () => {
  const { folder } = setUp({ 'Main.java': tryingEach(CHANGES, '"input/a.txt"') });
  const before = readFiles(join(folder, 'input'));
  assert.equal((await shufflelab(folder, 'run', 'Main.java')).status, 0);
  assert.deepEqual(readFiles(join(folder, 'input')), before);
});

for (const path of ['input', '.', '/']) {
  test(`a driver that deletes ${path} is refused by name`, async () => {
    const { folder } = setUp({ 'Count.java': wordCount({ before: `fs.delete(new Path("${path}"), true);` }) });
    const { status, stderr } = await shufflelab(folder, 'run', 'Count.java');
    assert.ok(stderr.includes(`${join(folder, path === 'input' ? path : '')} (ShuffleLab will not delete it`), stderr);
    assert.equal(status, 1);
    assert.ok(existsSync(join(folder, 'input/a.txt')));
  });
}

test('a link among the input files fails the job by name', async () => {
  const { folder } = setUp({ 'Count.java': wordCount() });
  symlinkSync('../../other/secret', join(folder, 'input/c.txt'));
  const { status, stderr } = await shufflelab(folder, 'run', 'Count.java');
  assert.match(stderr, /input\/c\.txt \(A symbolic link leads outside/);
  assert.equal(status, 1);
});

test("a driver may delete the output of an earlier run, a failed one too, but not the user's folder", async () => {
  const before = 'fs.delete(new Path(args[1]), true);';
  const { folder } = setUp({ 'bad/Count.java': wordCount({ before, reduce: 'throw new IOException();' }) });
  writeFiles({ 'Count.java': wordCount({ before }), 'thesis/text': 'years of work' }, folder);
  const statuses = [];
  for (const source of ['bad', 'Count.java', 'Count.java'])
    statuses.push((await shufflelab(folder, 'run', source)).status);
  assert.deepEqual(statuses, [1, 0, 0]);
  assert.equal(readFileSync(join(folder, 'output/part-r-00000'), 'utf8'), COUNTS);

  const { stderr } = await shufflelab(folder, 'run', 'Count.java', '--', 'input', 'thesis');
  assert.match(stderr, /thesis \(ShuffleLab will not delete it/);
  assert.ok(existsSync(join(folder, 'thesis/text')));
});
