import { explainRun } from './explain.ts';
import { explainFinding, summarize } from './findings.ts';
import { type Ending, inFolder, type Program } from './in-folder.ts';
import type { RunCommand } from './options.ts';
import { NOT_RUN, say } from './terminal.ts';

const WARNED = 1;

/** Returns the exit status. */
export function check(command: RunCommand): Promise<number> {
  return inFolder(command, checkProgram);
}

async function checkProgram({ lab, workspace, sources, settings }: Program): Promise<Ending> {
  const { ownRun, ...result } = await lab.checkInFolder(workspace, settings);
  if (!ownRun) throw new Error('The checks have not run the program.');
  const { jobs, failure, reportJson } = ownRun;
  for (const line of explainRun({ ...ownRun, made: [], restartedAfter: null }, sources)) say(line);
  for (const finding of result.findings) say(`\n${explainFinding(finding, sources, jobs.length)}`, process.stdout);
  if (jobs.length === 0 && !failure) {
    // Most likely it has printed how it is to be called.
    for (const { text } of ownRun.console) say(text.trimEnd());
    say('The program ran no job, so there is nothing to check.');
  }
  if (jobs.length === 0 || failure || jobs.some(({ succeeded }) => !succeeded)) return { status: NOT_RUN, reportJson };
  say(`\n${summarize(result)}`, process.stdout);
  return { status: result.findings.some(({ level }) => level === 'warning') ? WARNED : 0, reportJson };
}
