// Finds where a driver configures each of its jobs.

import type { OutlineArgument, OutlineCall, SourceRange } from '#host';
import { type Api, mapred, mapreduce } from './hadoop-names.ts';
import { contains, type Program } from './program.ts';

/** The calls that one method makes on one Job or JobConf, up to its submission. */
export interface JobSite {
  readonly api: Api;
  /** The expression that names the job, as written. */
  readonly receiver: string;
  readonly setters: readonly [OutlineCall, ...OutlineCall[]];
  /** Absent when another method submits the job. */
  readonly submission: OutlineCall | undefined;
  /** The last call that sets the job up, its paths included. */
  readonly last: OutlineCall;
}

/** What a run tells about the job that is shown. */
export interface JobClues {
  readonly index: number;
  readonly mapper: string | null;
  /** The driver's stack when it submitted the job. */
  readonly submittedAt: readonly { readonly file: string; readonly line: number }[];
}

interface Use {
  readonly call: OutlineCall;
  readonly job: SourceRange;
  readonly role: 'sets' | 'submits' | 'passes';
}

const JOB_CLASSES = [mapreduce('Job'), mapred('JobConf')];

function useOf(call: OutlineCall): Use | undefined {
  if (call.receiver && JOB_CLASSES.includes(call.owner)) {
    if (['waitForCompletion', 'submit'].includes(call.method)) return { call, job: call.receiver, role: 'submits' };
    return call.method.startsWith('set') ? { call, job: call.receiver, role: 'sets' } : undefined;
  }
  const [first] = call.arguments;
  if (!first || !JOB_CLASSES.includes(first.type)) return undefined;
  if (['runJob', 'submitJob'].includes(call.method)) return { call, job: first.range, role: 'submits' };
  return /^(set|add)/.test(call.method) && call.method !== 'setJob'
    ? { call, job: first.range, role: 'passes' }
    : undefined;
}

function findJobSites(program: Program): JobSite[] {
  const methods = program.outline.classes.flatMap((type) => type.methods);
  const runs: Use[][] = [];
  const unsubmitted = new Map<string, Use[]>();
  for (const use of program.outline.calls.flatMap((call) => useOf(call) ?? [])) {
    const method = methods.findIndex(({ range }) => contains(range, use.call.range));
    const key = `${use.job.file} ${method} ${program.textOf(use.job)}`;
    const run = unsubmitted.get(key) ?? [];
    if (run.push(use) === 1) runs.push(run);
    if (use.role === 'submits') unsubmitted.delete(key);
    else unsubmitted.set(key, run);
  }
  return runs.flatMap((run) => siteOf(program, run) ?? []);
}

function siteOf(program: Program, uses: readonly Use[]): JobSite | undefined {
  const [first, ...others] = uses.filter(({ role }) => role === 'sets');
  if (!first) return undefined;
  const submission = uses.find(({ role }) => role === 'submits')?.call;
  return {
    api: first.call.owner === mapreduce('Job') ? 'new' : 'old',
    receiver: program.textOf(first.job),
    setters: [first.call, ...others.map(({ call }) => call)],
    submission,
    last: (uses.findLast(({ role }) => role !== 'submits') ?? first).call,
  };
}

/** The argument of the last call of a setter. */
export function settingOf(site: JobSite, setter: string): OutlineArgument | undefined {
  return site.setters.findLast(({ method }) => method === setter)?.arguments[0];
}

/** The site that best fits the job shown; without a run, the first that sets a mapper. */
export function chooseSite(program: Program, clues: JobClues | undefined): JobSite | undefined {
  const shownMapper = clues?.mapper && (program.findClass(clues.mapper)?.name ?? clues.mapper);
  const scored = findJobSites(program).map((site, index) => {
    const mapper = settingOf(site, 'setMapperClass')?.classLiteral;
    const statement = site.submission?.statement;
    const submitted = clues?.submittedAt.some(
      ({ file, line }) => statement?.file.endsWith(file) && statement.begin.line <= line && line <= statement.end.line,
    );
    const signs = [submitted, mapper && mapper === shownMapper, mapper, index === (clues?.index ?? 0)];
    return { site, score: signs.reduce((score: number, sign) => 2 * score + Number(Boolean(sign)), 0) };
  });
  return scored.toSorted((a, b) => b.score - a.score)[0]?.site;
}
