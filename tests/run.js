// `npm test [-- SUITE...]`: sets up, builds and runs the named suites, or all that need no real Hadoop.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, packageProgram, ROOT, run } from '../wasm/scripts/process.js';
import { compile, runTool, setUp } from '../wasm/scripts/setup.js';
import { installBrowser } from './support/browser.js';

const build = () => import('../wasm/scripts/build.js');

/** @param {(path: string) => boolean} wanted */
async function runNodeTests(wanted) {
  await build();
  const files = readdirSync(join(ROOT, 'tests'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.test.ts') && !path.includes('node_modules') && wanted(path))
    .map((path) => join('tests', path));
  run(process.execPath, ['--import', 'tsx', '--test', '--test-reporter=spec', ...files.sort()]);
}

/** @type {Record<string, () => Promise<void>>} */
const SUITES = {
  async native() {
    compile('native');
    runTool('ctest', ['--preset', 'native']);
  },
  node: () => runNodeTests((path) => !/^(conformance|package|hadoop)\//.test(path)),
  conformance: () => runNodeTests((path) => path.startsWith('conformance/')),
  async browser() {
    await build();
    await installBrowser();
    run(packageProgram('playwright'), ['test']);
  },
  // Apart from the others, since packing builds dist/ again.
  async package() {
    await installBrowser();
    await runNodeTests((path) => path.startsWith('package/'));
  },
  hadoop: () => runNodeTests((path) => path.startsWith('hadoop/')),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES).filter((name) => name !== 'hadoop');
const suites = names.map(
  (name) => SUITES[name] ?? fail(`No suite is named ${name}: ${Object.keys(SUITES).join(', ')}`),
);
setUp();
for (const suite of suites) await suite();
