// What `run` and `check` share: the sources, the signals, the errors that stop a program from running, and the report.

import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import {
  CompileError,
  createWorkspace,
  DEFAULT_ARGS,
  type FolderPlace,
  MainClassError,
  messageOf,
  type NodeLab,
  type Report,
  type Workspace,
} from '#host/node';
import { explainDiagnostics } from './explain.ts';
import { namedPaths } from './named-paths.ts';
import type { RunCommand } from './options.ts';
import { readSources, type Sources } from './sources.ts';
import { startLab } from './start-lab.ts';
import { NOT_RUN, say } from './terminal.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

class Interruption extends Error {
  constructor(readonly signal: (typeof STOP_SIGNALS)[number]) {
    super(`Stopped by ${signal}.`);
  }
}

export interface Program {
  readonly lab: NodeLab;
  readonly workspace: Workspace;
  readonly sources: Sources;
  readonly settings: FolderPlace & { readonly signal: AbortSignal };
}

export interface Ending {
  readonly status: number;
  readonly reportJson: string;
}

/** Returns the exit status. */
export async function inFolder(
  { workspace: options, workers, report: reportFile }: RunCommand,
  action: (program: Program) => Promise<Ending>,
): Promise<number> {
  const lab = startLab({ workers });
  let sources: Sources = new Map();
  let ending: Ending;
  try {
    sources = await readSources(options.sources, lab);
    const workspace = createWorkspace(Object.fromEntries(sources), {
      args: options.args ?? DEFAULT_ARGS,
      mainClass: options.mainClass,
      oneJvm: options.oneJvm,
      bindings: options.bindings.map(({ path, target }) => ({ path, target: resolve(target) })),
    });
    // The first signal lets the driver finish the file that it is committing. A second one ends the process.
    const interrupted = new AbortController();
    for (const signal of STOP_SIGNALS) process.once(signal, () => interrupted.abort(new Interruption(signal)));
    const settings = { folder: process.cwd(), named: namedPaths(options), signal: interrupted.signal };
    ending = await action({ lab, workspace, sources, settings });
  } catch (error) {
    const report: Report = { error: messageOf(error), counters: [], findings: [] };
    ending = { status: explainStop(error, sources), reportJson: JSON.stringify(report) };
  } finally {
    lab.close();
  }
  if (reportFile !== undefined) writeFileSync(reportFile, `${ending.reportJson}\n`);
  return ending.status;
}

/** Says why the program did not run to its end, and returns the exit status. */
function explainStop(error: unknown, sources: Sources): number {
  if (error instanceof CompileError) {
    say(explainDiagnostics(error.diagnostics, sources));
  } else if (error instanceof MainClassError) {
    say(`shufflelab: ${error.message}${error.candidates.length > 0 ? ' Name one with --main.' : ''}`);
  } else if (error instanceof Interruption) {
    say(error.message);
    return 128 + constants.signals[error.signal];
  } else throw error;
  return NOT_RUN;
}
