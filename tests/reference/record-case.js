import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stageCase } from '../support/cases.js';
import { writeFiles } from '../support/files.js';
import { compileJava, findMainClass, startJava } from './hadoop.js';
import { countersOf, firstError } from './hadoop-log.js';

/** A job whose result varies from run to run cannot be a test. */
const RUNS = 3;
const ELSEWHERE = /"(?!file:)[a-z\d]+:\/\/[^"]*|Path\(\s*"(?:file:)?\/[^"]*/;

/**
 * Rewrites a case's expected/ from real Hadoop.
 * @param {string} source
 */
export async function recordCase(source) {
  const { folder, sources, args, flags } = stageCase(source);
  const paths = sources.map((name) => join(folder, name));
  refuseElsewhere([...paths.map((path) => readFileSync(path, 'utf8')), ...args.map((arg) => `Path("${arg}"`)]);
  const classes = await compileJava(paths);
  const mainClass = (flags.includes('--main') && flags[flags.indexOf('--main') + 1]) || findMainClass(classes);

  const first = await observe(source, classes, mainClass);
  for (let run = 1; run < RUNS; run++) {
    if (!isDeepStrictEqual(await observe(source, classes, mainClass), first)) {
      throw new Error("Hadoop's own result differs from run to run.");
    }
  }
  rmSync(join(source, 'expected'), { recursive: true, force: true });
  writeFiles(first, join(source, 'expected'));
}

/**
 * Real Hadoop obeys a program's addresses and absolute paths.
 * @param {string[]} texts
 */
function refuseElsewhere(texts) {
  const found = ELSEWHERE.exec(texts.join('\n'));
  if (found) throw new Error(`Not run, as it names a host or an absolute path: ${found[0]}`);
}

/**
 * The files of expected/, from one run.
 * @param {string} source
 * @param {string} classes
 * @param {string} mainClass
 */
async function observe(source, classes, mainClass) {
  const { folder, args, made } = stageCase(source);
  const { ended, readLog } = startJava({ classes, mainClass, args, cwd: folder });
  const { status, stdout } = await ended;
  const log = readLog();
  const files = Object.entries(made()).map(([path, data]) => [`files/${path}`, data]);
  const result = { counters: countersOf(log), error: firstError(log), exit: status, stdout };
  // A counter has 64 bits, more than a JavaScript number holds.
  const json = JSON.stringify(result, (_, value) => (typeof value === 'bigint' ? `${value}n` : value), 1);
  return { ...Object.fromEntries(files), 'result.json': `${json.replace(/^( {3}".*": )"(-?\d+)n"/gm, '$1$2')}\n` };
}
