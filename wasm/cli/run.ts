import { explainRun } from './explain.ts';
import { explainCause } from './findings.ts';
import { type Ending, inFolder, type Program } from './in-folder.ts';
import type { RunCommand } from './options.ts';
import { ProgressBar } from './progress.ts';
import { say } from './terminal.ts';

/** Returns the exit status. */
export function run(command: RunCommand): Promise<number> {
  return inFolder(command, runProgram);
}

async function runProgram({ lab, workspace, sources, settings }: Program): Promise<Ending> {
  const bar = new ProgressBar(process.stderr);
  const result = await lab
    .runInFolder(workspace, {
      ...settings,
      onProgress: (progress) => bar.update(progress),
      onConsole({ stream, bytes }) {
        const output = stream === 'out' ? process.stdout : process.stderr;
        if (output.isTTY) bar.makeWayFor(bytes);
        output.write(bytes);
      },
    })
    .finally(() => bar.erase());
  for (const line of [...explainRun(result, sources), ...result.report.findings.map(explainCause)]) say(line);
  return { status: result.exitStatus, reportJson: result.reportJson };
}
