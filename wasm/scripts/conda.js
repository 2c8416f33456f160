import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fail, findProgram, run } from './process.js';

/** Outside the checkout, so that every clone shares it and `git clean` spares it. */
export const CACHE = resolve(
  process.env.SHUFFLELAB_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'shufflelab'),
);

/**
 * Installs packages from conda-forge into `prefix`, unless an earlier call finished doing so.
 * @param {string} prefix
 * @param {string[]} packages
 * @param {string[]} [options] For the package manager.
 */
export function installConda(prefix, packages, options = []) {
  const receipt = join(prefix, 'installed-packages.txt');
  const wanted = `${packages.join('\n')}\n`;
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;

  // A shell that was set up by one of these has it as a function, and its path in a variable.
  const conda = findProgram(['micromamba', 'mamba', 'conda']) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!conda) fail('Install micromamba (https://mamba.readthedocs.io), mamba or conda, then run this again.');
  console.error(`Installing ${packages.join(' ')} into ${prefix}`);
  const verb = existsSync(join(prefix, 'conda-meta/history')) ? 'install' : 'create';
  run(conda, [verb, '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...options, ...packages]);
  writeFileSync(receipt, wanted);
}
