import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../../wasm/scripts/process.js';

/** The built command line, for Node to run. */
export const CLI = join(ROOT, 'dist/lib/cli.js');

/** Only a hang takes this long. */
const TIMEOUT_MILLISECONDS = 30 * 60_000;

/**
 * Starts a program. `ended` gives its status (null if a signal ended it) and all that it printed.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptionsWithoutStdio} [options]
 */
export function start(program, args, options) {
  const child = spawn(program, args, { timeout: TIMEOUT_MILLISECONDS, ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (piece) => (printed.stdout += piece));
  child.stderr.setEncoding('utf8').on('data', (piece) => (printed.stderr += piece));
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
  return { child, ended };
}

/** @param {Parameters<typeof start>} command */
export function execute(...command) {
  return start(...command).ended;
}

/**
 * Returns the program's stdout, or throws with all that it printed if it fails.
 * @param {Parameters<typeof start>} command
 */
export async function outputOf(...command) {
  const { status, stdout, stderr } = await execute(...command);
  if (status !== 0) throw new Error(`${command[0]} ${command[1].at(-1)} exited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/**
 * @param {string} cwd
 * @param {string[]} args
 */
export function shufflelab(cwd, ...args) {
  return execute(process.execPath, [CLI, ...args], { cwd });
}
