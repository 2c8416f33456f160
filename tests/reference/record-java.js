// The two kinds of test in tests/java, each of which holds its own expectations.

import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { scratchFolder, writeFiles } from '../support/files.js';
import { supportOf } from '../support/java.js';
import { compileJava, javac, startJava, withShadedNames } from './hadoop.js';

const EXPECTED_OUTPUT = /\n*(\/\* expected output\n[\s\S]*\*\/\n*)?$/;
const ERROR_MARK = / \/\/ error\b.*$/;

/**
 * Rewrites the comment at the end of a program with what it prints on the JDK.
 * @param {string} path
 */
export async function recordOutput(path) {
  const program = readFileSync(path, 'utf8').replace(EXPECTED_OUTPUT, '\n');
  const sources = { [basename(path)]: withShadedNames(program), ...supportOf(program) };
  const folder = writeFiles(sources);
  const classes = await compileJava(Object.keys(sources).map((name) => join(folder, name)));
  const { ended } = startJava({ classes, mainClass: basename(path, '.java'), cwd: scratchFolder() });
  const { status, stdout, stderr } = await ended;
  if (status !== 0) throw new Error(stderr);
  if (stdout.includes('*/')) throw new Error('It prints */, which would end the comment.');
  writeFileSync(path, `${program}\n/* expected output\n${stdout}*/\n`);
}

/**
 * Marks with `// error` just the lines that javac rejects.
 * @param {string} path
 */
export async function recordErrors(path) {
  const { errors } = await javac([path], ['-XDrawDiagnostics', '-Xmaxerrs', '1000']);
  if (errors === null) throw new Error('javac accepts it.');
  const rejected = Array.from(errors.matchAll(/^\S+\.java:(\d+):\d+: compiler\.err/gm), ([, line]) => Number(line));
  const lines = readFileSync(path, 'utf8')
    .split('\n')
    .map((line, index) => {
      if (!rejected.includes(index + 1)) return line.replace(ERROR_MARK, '');
      return ERROR_MARK.test(line) ? line : `${line} // error`;
    });
  writeFileSync(path, lines.join('\n'));
}
