// `npm run lint`: Biome, tsc, clang-format and clang-tidy. With --write, it formats instead.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { packageProgram, ROOT, run } from './process.js';
import { compile, runTool, setUp } from './setup.js';

/** @param {string[]} patterns */
function sources(...patterns) {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...patterns];
  const paths = execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).split('\0');
  return paths.filter((path) => path !== '' && existsSync(join(ROOT, path)));
}

setUp();
if (process.argv.includes('--write')) {
  runTool('clang-format', ['-i', ...sources('*.cpp', '*.h')]);
  run(packageProgram('biome'), ['check', '--write']);
} else {
  run(packageProgram('biome'), ['check', '--error-on-warnings']);
  for (const project of ['.', 'web', 'web/service-worker']) run(packageProgram('tsc'), ['-p', project]);
  runTool('clang-format', ['--dry-run', '--Werror', ...sources('*.cpp', '*.h')]);
  compile('native'); // For its precompiled headers.
  const tidy = ['-quiet', '-j', String(availableParallelism()), '-p', 'build/native'];
  runTool('run-clang-tidy', [...tidy, ...sources('core/*.cpp', 'tests/*.cpp')]);
}
