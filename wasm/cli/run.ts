import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import {
  CompileError,
  createLab,
  createWorkspace,
  DEFAULT_ARGS,
  type FolderRun,
  MainClassError,
  messageOf,
  type NodeLab,
  type Report,
} from '#host/node';
import { explainDiagnostics, explainRun } from './explain.ts';
import { namedPaths } from './named-paths.ts';
import type { RunCommand, WorkspaceOptions } from './options.ts';
import { ProgressBar } from './progress.ts';
import { readSources, type Sources } from './sources.ts';
import { NOT_RUN, say } from './terminal.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

class Interruption extends Error {
  constructor(readonly signal: (typeof STOP_SIGNALS)[number]) {
    super(`Stopped by ${signal}.`);
  }
}

/** Returns the exit status. */
export async function run({ workspace, workers, report: reportFile }: RunCommand): Promise<number> {
  const lab = createLab({ workers });
  let sources: Sources = new Map();
  let status: number;
  let reportJson: string;
  try {
    sources = await readSources(workspace.sources, lab);
    const result = await runHere(lab, workspace, sources);
    for (const line of explainRun(result, sources)) say(line);
    ({ exitStatus: status, reportJson } = result);
  } catch (error) {
    status = explainStop(error, sources);
    reportJson = JSON.stringify({ error: messageOf(error), counters: [], findings: [] } satisfies Report);
  } finally {
    lab.close();
  }
  if (reportFile !== undefined) writeFileSync(reportFile, `${reportJson}\n`);
  return status;
}

async function runHere(lab: NodeLab, options: WorkspaceOptions, sources: Sources): Promise<FolderRun> {
  const workspace = createWorkspace(Object.fromEntries(sources), {
    args: options.args ?? DEFAULT_ARGS,
    mainClass: options.mainClass,
    oneJvm: options.oneJvm,
    bindings: options.bindings.map(({ path, target }) => ({ path, target: resolve(target) })),
  });
  // The first signal lets the driver finish the file that it is committing. A second one ends the process.
  const interrupted = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => interrupted.abort(new Interruption(signal)));
  const bar = new ProgressBar(process.stderr);
  try {
    return await lab.runInFolder(workspace, {
      folder: process.cwd(),
      named: namedPaths(options),
      signal: interrupted.signal,
      onProgress: (progress) => bar.update(progress),
      onConsole({ stream, bytes }) {
        const output = stream === 'out' ? process.stdout : process.stderr;
        if (output.isTTY) bar.makeWayFor(bytes);
        output.write(bytes);
      },
    });
  } finally {
    bar.erase();
  }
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
