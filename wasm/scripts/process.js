// These scripts run before any package is installed, so they are plain JavaScript on Node's own modules.

import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/**
 * Runs a program in the project's root and says whether it succeeded.
 * Its output goes to stderr, since `npm pack` keeps stdout for the tarball's name.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to this process's environment.
 */
export function attempt(program, args, env = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], env: { ...process.env, ...env } }).status === 0;
}

/**
 * As `attempt`, but a failure ends this process.
 * @param {Parameters<typeof attempt>} command
 */
export function run(...command) {
  if (!attempt(...command)) fail(`Failed: ${command[0]} ${command[1].join(' ').slice(0, 200)}`);
}

/**
 * The path of a program that an npm package installed.
 * @param {string} name
 */
export function packageProgram(name) {
  return join(ROOT, 'node_modules/.bin', name);
}
