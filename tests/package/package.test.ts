// Both ways of installing give a working package outside the checkout. Neither compiles the engine again: each finds
// the one that the checkout's build left in the cache.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import sirv from 'sirv';
import { packageProgram, ROOT } from '../../wasm/scripts/process.js';
import { browserOptions, launchBrowser } from '../support/browser.js';
import { execute, outputOf } from '../support/execute.js';
import { scratchFolder, writeFiles } from '../support/files.js';
import { COUNTS, WORDS, wordCount } from '../support/jobs.ts';
import { startServer } from '../support/server.js';

/** Without the settings that `npm test` hands down, which name the checkout as the project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
);

/** The manual's examples, each of which starts with a comment that names its file. */
const EXAMPLES = Object.fromEntries(
  Array.from(
    readFileSync(join(ROOT, 'docs/api.md'), 'utf8').matchAll(/^```\w+\n(?:\/\/|<!--) (\S+).*\n([\s\S]*?)^```/gm),
    ([, name, text]) => [name, text],
  ),
);

async function packTarball() {
  const folder = scratchFolder();
  const name = await outputOf('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT, env });
  return join(folder, name.trim());
}

/** A repository of the checkout as it is now, committed or not. */
async function snapshotRepository() {
  const cwd = scratchFolder();
  const listed = await outputOf('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const path of listed.split('\0')) {
    if (path !== '' && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(cwd, path));
  }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '--all'], [...identity, 'commit', '-m', 'Snapshot']]) {
    await outputOf('git', args, { cwd });
  }
  return `git+file://${cwd}`;
}

/** Adds the tests that every installation must pass, and returns its project's folder. */
function testInstallation(install: (cwd: string) => Promise<unknown>) {
  const cwd = writeFiles({ 'package.json': '{}', 'Count.java': wordCount(), ...WORDS, ...EXAMPLES });
  const cli = join(cwd, 'node_modules/.bin/shufflelab');
  before(() => install(cwd));

  test('the command runs a job', async () => {
    await outputOf(cli, ['run', 'Count.java'], { cwd });
    assert.equal(readFileSync(join(cwd, 'output/part-r-00000'), 'utf8'), COUNTS);
  });

  test("the manual's grader tells a right job from a wrong one", async () => {
    assert.equal(await outputOf(process.execPath, ['grade.mjs'], { cwd }), 'passed\n');
    const wrong = writeFiles({ 'Count.java': wordCount({ reduce: 'throw new IOException("not yet");' }) });
    const verdict = await outputOf(process.execPath, [join(cwd, 'grade.mjs')], { cwd: wrong });
    assert.equal(verdict, 'failed: java.io.IOException: not yet\n');
  });

  test("the manual's Playwright test passes on a link to the served playground", async (t) => {
    const { url, stop } = await startServer(cli);
    t.after(stop);
    const LINK = (await outputOf(cli, ['link', '--base', url.href, 'Count.java'], { cwd })).trim();
    writeFiles({ 'playwright.config.mjs': `export default ${JSON.stringify({ use: browserOptions() })};` }, cwd);
    symlinkSync(join(ROOT, 'node_modules/@playwright'), join(cwd, 'node_modules/@playwright'));
    assert.match(await outputOf(packageProgram('playwright'), ['test'], { cwd, env: { ...env, LINK } }), /1 passed/);
  });
  return cwd;
}

describe('installed from a tarball', () => {
  const folder = testInstallation(async (cwd) =>
    outputOf('npm', ['install', '--offline', '--ignore-scripts', await packTarball()], { cwd, env }),
  );

  test("the manual's page runs a job in a browser", async (t) => {
    const server = createServer(sirv(folder)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await launchBrowser();
    t.after(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    assert.equal(await page.locator('#result:not(:empty)').textContent(), 'a\t1\nb\t2\n');
  });

  test('the types accept right use and catch a mistake, in Node and in a browser', async () => {
    const use = `import { createLab, createWorkspace } from 'shufflelab';
      const run = await createLab().run(createWorkspace({}), { tieOrder: 'reversed' });
      export const status: string = run.exitStatus;`;
    writeFiles({ 'use.mts': use }, folder);
    for (const module of ['nodenext', 'preserve']) {
      const args = ['--noEmit', '--strict', '--target', 'es2023', '--module', module, 'use.mts'];
      const { stdout } = await execute(packageProgram('tsc'), args, { cwd: folder });
      assert.match(stdout, /^use\.mts\(3,\d+\): error TS2322: Type 'number' is not assignable to type 'string'\.\n$/);
    }
  });
});

describe('installed from git', () => {
  testInstallation(async (cwd) => outputOf('npm', ['install', await snapshotRepository()], { cwd, env }));
});
