// A case is a folder with .java files, their input, and expected/, which holds what real Hadoop made of them:
// result.json and files/. It may have `args` (the program's) and `flags` (ShuffleLab's), written as in a shell.
// A lesson is a case too, once its solution.diff is applied.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { split } from 'shlex';
import { ROOT } from '../../wasm/scripts/process.js';
import { listFiles, readFiles, scratchFolder } from './files.js';

/** Every case that has been recorded, as a path from the project's root. */
export function recordedCases() {
  return ['tests/conformance', 'samples']
    .flatMap((top) => listFiles(join(ROOT, top)).map((path) => join(top, path)))
    .filter((path) => path.endsWith('/expected/result.json'))
    .map((path) => dirname(dirname(path)));
}

/**
 * Copies a case to a folder to run it in.
 * @param {string} source
 */
export function stageCase(source) {
  const folder = scratchFolder();
  cpSync(source, folder, { recursive: true, filter: (path) => path !== join(source, 'expected') });
  const given = listFiles(folder);
  if (given.includes('solution.diff')) execFileSync('git', ['apply', 'solution.diff'], { cwd: folder });
  /** @param {string} name */
  const words = (name) => (existsSync(join(folder, name)) ? split(readFileSync(join(folder, name), 'utf8')) : null);
  /** @param {string} path */
  const isResult = (path) => !given.includes(path) && !path.split('/').includes('_temporary');
  return {
    folder,
    sources: given.filter((path) => /^[^/]+\.java$/.test(path)),
    args: words('args') ?? ['input', 'output'],
    flags: words('flags') ?? [],
    /** The files that have been made since. */
    made: () => readFiles(folder, listFiles(folder).filter(isResult)),
  };
}
