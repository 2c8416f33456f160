// Judges an attempt by what its job does with the lesson's own input, never by its source.

import { isSource, type Lab, type Run, readText, type Workspace } from '#host';
import { baseName } from '../common/paths.ts';
import type { Message } from '../i18n/translate.ts';
import type { Check, Exercise, TextFiles } from './exercise.ts';

export interface Shortfall {
  readonly message: Message;
  /** What the job was run under, if it is right only when Hadoop behaves as it did first. */
  readonly variation?: Check['alsoWith'][number] | undefined;
}

const PART_FILE = /^output\/part-[^/]+$/;

const partsOf = (files: TextFiles): string[] =>
  Object.keys(files)
    .filter((path) => PART_FILE.test(path))
    .sort();
const linesOf = (text = ''): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
const allLines = (files: TextFiles): string[] => partsOf(files).flatMap((path) => linesOf(files[path]));

/** The first of `lines` that `others` has fewer of. */
function surplus(lines: readonly string[], others: readonly string[]): string | undefined {
  const countIn = (list: readonly string[], line: string): number => list.filter((other) => other === line).length;
  return lines.find((line) => countIn(lines, line) > countIn(others, line));
}

function compareLines(actual: TextFiles, expected: TextFiles): Message | undefined {
  const missing = surplus(allLines(expected), allLines(actual));
  if (missing !== undefined) return { key: 'check.missing', values: { line: missing } };
  const extra = surplus(allLines(actual), allLines(expected));
  return extra === undefined ? undefined : { key: 'check.extra', values: { line: extra } };
}

function compareFiles(actual: TextFiles, expected: TextFiles): Message | undefined {
  for (const path of partsOf(expected)) {
    const line = surplus(linesOf(expected[path]), linesOf(actual[path]));
    if (line !== undefined) return { key: 'check.file', values: { line, file: baseName(path) } };
  }
  return undefined;
}

function compareSequence(actual: TextFiles, expected: TextFiles): Message | undefined {
  const [lines, wanted] = [allLines(actual), allLines(expected)];
  const index = wanted.findIndex((line, at) => line !== lines[at]);
  if (index < 0) return undefined;
  return { key: 'check.order', values: { number: index + 1, line: wanted[index] ?? '', found: lines[index] ?? '' } };
}

async function outputFault(run: Run, { check, expected }: Exercise): Promise<Message | undefined> {
  if (run.exitStatus !== 0 || run.jobs.some(({ succeeded }) => !succeeded)) return { key: 'check.failed' };
  const actual = Object.fromEntries(
    await Promise.all(run.files.map(async ({ path, data }) => [path, await readText(data)])),
  );
  const fault = compareLines(actual, expected);
  if (fault || check.compare === 'lines') return fault;
  return (check.compare === 'files' ? compareFiles : compareSequence)(actual, expected);
}

function shuffleFault(run: Run, check: Check): Message | undefined {
  const { minReducers = 1, maxReducerRecords = Infinity, maxShuffledRecords = Infinity } = check;
  const loads = run.jobs.at(-1)?.reduces.map(({ input }) => input.records) ?? [];
  const busiest = Math.max(...loads);
  const shuffled = loads.reduce((sum, records) => sum + records, 0);
  if (loads.length < minReducers) return { key: 'check.reducers', values: { least: minReducers } };
  if (busiest > maxReducerRecords) {
    return { key: 'check.load', values: { index: loads.indexOf(busiest), count: busiest, most: maxReducerRecords } };
  }
  if (shuffled > maxShuffledRecords) {
    return { key: 'check.shuffled', values: { count: shuffled, most: maxShuffledRecords } };
  }
  return undefined;
}

/** Null if the attempt solves the exercise. Rejects as `Lab.run` does. */
export async function checkAttempt(
  lab: Lab,
  exercise: Exercise,
  { files, mainClass }: Workspace,
  signal?: AbortSignal,
): Promise<Shortfall | null> {
  const { start, check } = exercise;
  const sources = files.filter(({ path }) => isSource(path));
  const attempt = { ...start, mainClass, files: [...sources, ...start.files.filter(({ path }) => !isSource(path))] };
  for (const variation of [undefined, ...check.alsoWith]) {
    const run = await lab.run(attempt, { ...variation, signal });
    const message = (await outputFault(run, exercise)) ?? (variation ? undefined : shuffleFault(run, check));
    if (message) return { message, variation };
  }
  return null;
}
