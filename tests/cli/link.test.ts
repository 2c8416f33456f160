import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createLab, readLink, readText } from 'shufflelab';
import { shufflelab } from '../support/execute.js';
import { writeFiles } from '../support/files.js';
import { COUNTS, WORDS, wordCount } from '../support/jobs.ts';

const JOB = { 'Count.java': wordCount(), ...WORDS };

async function link(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = await shufflelab(folder, 'link', ...args);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^http\S+\n$/);
  const { workspace } = await readLink(stdout.trim());
  return { url: stdout, stderr, workspace, paths: workspace.files.map(({ path }) => path).sort() };
}

async function firstPartOf(workspace) {
  const lab = createLab();
  const { files, failure } = await lab.run(workspace).finally(() => lab.close());
  return readText((files.find(({ path }) => path.endsWith('part-r-00000')) ?? assert.fail(failure?.message)).data);
}

test('a link holds the sources, the settings and the input, byte for byte, and nothing else', async () => {
  const text = '\uFEFF北京\t34\r\n';
  const folder = writeFiles({
    ...JOB,
    'input/天气.txt': text,
    'input/.private': 'x',
    'notes.txt': 'x',
    'out/_SUCCESS': '',
  });
  const flags = ['--base', 'https://example.org/lab/', '--one-jvm', '--main', 'Count'];
  const { url, workspace, paths } = await link(folder, ...flags, 'Count.java', '--', 'input', 'out');
  assert.ok(url.startsWith('https://example.org/lab/#'));
  assert.deepEqual(paths, ['Count.java', 'input/a.txt', 'input/b.txt', 'input/天气.txt']);
  assert.deepEqual([workspace.args, workspace.mainClass, workspace.oneJvm], [['input', 'out'], 'Count', true]);
  assert.equal(await readText(workspace.files.find(({ path }) => path.includes('天气')).data), text);
});

for (const args of [
  [],
  ['--', 'input/*.txt', 'output'],
  ['--', './input/', 'output'],
  ['--', '../data/input', 'output'],
  ['--', 'TOP/data/input', 'TOP/data/output'],
  ['--bind', 'hdfs://namenode/in=TOP/data/input', '--', 'hdfs://namenode/in', 'output'],
]) {
  test(`the workspace in a link runs: ${args.join(' ')}`, async () => {
    const top = writeFiles({});
    writeFiles(WORDS, join(top, 'data'));
    const folder = writeFiles(JOB, join(top, 'work'));
    const { workspace } = await link(folder, 'Count.java', ...args.map((arg) => arg.replace('TOP', top)));
    assert.equal(await firstPartOf(workspace), COUNTS);
  });
}

test('a symbolic link does not bring a file from outside into a link', async () => {
  const folder = writeFiles(JOB);
  symlinkSync(join(writeFiles({ secret: 'x' }), 'secret'), join(folder, 'input/c.txt'));
  const { status, stdout, stderr } = await shufflelab(folder, 'link', 'Count.java');
  assert.match(stderr, /c\.txt \(A symbolic link leads outside/);
  assert.deepEqual([status, stdout], [2, '']);
});

test('a long link gets a warning, and too long a one is refused', async () => {
  const { stderr } = await link(writeFiles({ ...JOB, 'input/noise': randomBytes(2000) }), 'Count.java');
  assert.match(stderr, /some chat and mail programs cut links at 2000/);
  const refused = await shufflelab(writeFiles({ ...JOB, 'input/noise': randomBytes(1e6) }), 'link', 'Count.java');
  assert.match(refused.stderr, /too large for a link/);
  assert.deepEqual([refused.status, refused.stdout], [2, '']);
});
