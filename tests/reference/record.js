// `npm run record [-- PATH...]`: asks real Hadoop and the JDK again, and rewrites what the tests expect.
// A PATH is a case's folder, tests/generated, or a file or folder in tests/java.
// Without any, everything is recorded.

import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { fail, ROOT } from '../../wasm/scripts/process.js';
import { recordedCases } from '../support/cases.js';
import { listFiles } from '../support/files.js';
import { installHadoop } from './hadoop.js';
import { recordCase } from './record-case.js';
import { recordGenerated } from './record-generated.js';
import { recordErrors, recordOutput } from './record-java.js';

const JAVA_TESTS = join(ROOT, 'tests/java');
const GENERATED = join(ROOT, 'tests/generated');
const UNRECORDABLE = [
  // Needs commons-beanutils, which is not among the reference's jars.
  'text/Beans.java',
  // Holds our own refusals.
  'lang/Refusals.java',
  // javac reports a second error that only follows from the first, and we deliberately do not.
  'errors/UnknownParameters.java',
].map((name) => join(JAVA_TESTS, name));

/** @param {string} path */
function testsAt(path) {
  if (!existsSync(path)) fail(`${path} does not exist.`);
  if (!path.startsWith(JAVA_TESTS) || statSync(path).isFile()) return [path];
  return listFiles(path).flatMap((name) => (name.endsWith('.java') ? join(path, name) : []));
}

/** @param {string} path */
function record(path) {
  if (path === GENERATED) return recordGenerated(path);
  if (!path.endsWith('.java')) return recordCase(path);
  return path.startsWith(join(JAVA_TESTS, 'errors/')) ? recordErrors(path) : recordOutput(path);
}

const named = process.argv.slice(2).map((path) => resolve(path));
const paths = named.length > 0 ? named : [...recordedCases().map((path) => join(ROOT, path)), JAVA_TESTS, GENERATED];
const tests = paths.flatMap(testsAt);
for (const path of tests) if (UNRECORDABLE.includes(path)) console.log(`Left as it is: ${relative(ROOT, path)}`);
const queue = tests.filter((path) => !UNRECORDABLE.includes(path)).values();

async function work() {
  for (const path of queue) {
    try {
      await record(path);
      console.log(`Recorded ${relative(ROOT, path)}`);
    } catch (error) {
      console.error(`Not recorded: ${relative(ROOT, path)}: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  }
}

installHadoop();
await Promise.all(Array.from({ length: availableParallelism() }, work));
