// Compile errors, failures and results, as text for a terminal.

import { existsSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import {
  type Diagnostic,
  type Failure,
  type FolderRun,
  isWithin,
  type JobReport,
  type RunResult,
  type TaskReport,
} from '#host/node';
import type { Sources } from './sources.ts';
import { count } from './terminal.ts';

/** The user's own frames of a runaway recursion would fill the screen. */
const SHOWN_FRAMES = 8;
const SHOWN_OUTPUTS = 5;
/** Characters that take two columns. */
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/;

export function explainDiagnostics(diagnostics: readonly Diagnostic[], sources: Sources): string {
  const lines = diagnostics.flatMap(({ file, begin, end, message, unsupported }) => {
    const heading = `${file}:${begin.line}:${begin.column}: ${unsupported ? 'not supported' : 'error'}: ${message}`;
    const text = sourceLine(sources, file, begin.line);
    if (text === undefined) return [heading];
    const before = blanksUnder(text.slice(0, begin.column - 1));
    const marked = blanksUnder(text.slice(begin.column - 1, end.line === begin.line ? end.column - 1 : undefined));
    return [heading, `  ${text}`, `  ${before}${'^'.padEnd(marked.length, '~')}`];
  });
  return [...lines, count(diagnostics.length, 'error')].join('\n');
}

/** What happened in each job, what was written, and what to do about a missing input. */
export function explainRun(run: RunResult & Pick<FolderRun, 'made' | 'restartedAfter'>, sources: Sources): string[] {
  const lines = run.jobs.flatMap((job, index) => explainJob(job, index, sources));
  if (run.failure) lines.push(...explainFailure('The driver', withoutRepeats(run.failure), sources));
  if (run.restartedAfter) lines.push(`The run began a second time, because a worker died: ${run.restartedAfter}`);
  if (run.exitStatus !== 0 || run.jobs.every(({ succeeded }) => !succeeded)) {
    lines.push(...run.missingInputs.map(suggestBinding));
  }
  const outputs = placesOf(run.made).map(shortPath);
  const more = outputs.length > SHOWN_OUTPUTS ? ` and ${outputs.length - SHOWN_OUTPUTS} more` : '';
  if (outputs.length > 0 && run.exitStatus === 0)
    lines.push(`Wrote ${outputs.slice(0, SHOWN_OUTPUTS).join(', ')}${more}`);
  return lines;
}

function explainJob({ name, succeeded, maps, reduces }: JobReport, index: number, sources: Sources): string[] {
  const title = `Job ${index + 1}${name ? ` "${name}"` : ''}`;
  if (!succeeded) {
    const task = [...maps, ...reduces].find(({ failure }) => failure);
    const subject = task && `${task.kind === 'map' ? 'Map' : 'Reduce'} task ${task.index}`;
    return [`${title} failed.`, ...(task?.failure && subject ? explainFailure(subject, task.failure, sources) : [])];
  }
  const records = (tasks: readonly TaskReport[], side: 'input' | 'output'): number =>
    tasks.reduce((sum, task) => sum + task[side].records, 0);
  const read = count(records(maps, 'input'), 'record');
  const written = records(reduces.length > 0 ? reduces : maps, 'output');
  return [
    `${title}: ${count(maps.length, 'map task')}, ${count(reduces.length, 'reducer')}; ${read} in, ${written} out`,
  ];
}

/** The program has printed an uncaught exception's trace, so only the user's own line is worth adding. */
function withoutRepeats(failure: Failure): Failure {
  if (failure.kind !== 'exception') return failure;
  return { ...failure, causes: [], stack: failure.stack.filter(({ library }) => !library).slice(0, 1) };
}

function explainFailure(subject: string, { message, causes, stack, input, key }: Failure, sources: Sources): string[] {
  const lines = [`${subject} failed: ${message}`, ...causes.map((cause) => `  caused by ${cause}`)];
  const frames = stack.filter(({ library }) => !library).slice(0, SHOWN_FRAMES);
  for (const [depth, { className, method, file, line }] of frames.entries()) {
    lines.push(`  at ${className}.${method} (${file}:${line})`);
    const text = depth === 0 && sourceLine(sources, file, line);
    if (text) lines.push(`      ${text.trim()}`);
  }
  if (input) {
    const place = input.file !== null && input.line !== null ? `${shortPath(input.file)}:${input.line}` : null;
    lines.push(`  while reading ${place ?? `record ${input.index + 1} of its split`}`, `      ${input.value}`);
  }
  if (key !== null) lines.push(`  while reducing the key ${key}`);
  return lines;
}

function suggestBinding(path: string): string {
  const local = existsSync('input') ? 'input' : 'YOUR_INPUT';
  return `The input ${path} does not exist. To read a file or folder of yours in its place, add:\n  --bind ${quote(`${path}=${local}`)}`;
}

/** For a POSIX shell. */
function quote(word: string): string {
  return /^[\w=:/.,@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export function sourceLine(sources: Sources, file: string, line: number): string | undefined {
  return sources.get(file)?.split(/\r\n?|\n/, line)[line - 1];
}

/** Blanks that take the same columns as the text. */
function blanksUnder(text: string): string {
  return text.replace(/[^\t]/g, (character) => (WIDE.test(character) ? '  ' : ' '));
}

/** Each file's folder, where the run made that too: `user/me/output` says more than `user` or than every part file. */
function placesOf(made: readonly string[]): string[] {
  const all = new Set(made);
  const parents = new Set(made.map((path) => dirname(path)));
  const leaves = made.filter((path) => !parents.has(path));
  return [...new Set(leaves.map((path) => (all.has(dirname(path)) ? dirname(path) : path)))];
}

export function shortPath(path: string): string {
  return isWithin(path, process.cwd()) ? relative(process.cwd(), path) : path;
}
