import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE, installConda } from './conda.js';
import { fail, ROOT, run } from './process.js';

const TOOLCHAIN = join(CACHE, 'toolchain');
const COMPILERS = join(TOOLCHAIN, 'em');
const BINARYEN = join(TOOLCHAIN, 'binaryen');

const COMPILER_PACKAGES = [
  'emscripten=4.0.9',
  'clang-tools=21.1.8',
  'cmake=4.4',
  'ninja=1.13',
  'nodejs=22',
  'gtest=1.18.0',
  'libboost-headers=1.91.0',
  'nlohmann_json=3.12.0',
  'fast_float=8.1.0',
];

/** Emscripten's package depends on binaryen 117, which cannot link optimised code, so a newer one lives apart. */
const BINARYEN_PACKAGES = ['binaryen=121'];

/** The oldest Node 20 on which Vite runs. */
const OLDEST_NODE = '20.19.0';

/** Installs whichever of the npm packages and the toolchain is missing. */
export function setUp() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    fail(`Install Node ${OLDEST_NODE} or later (https://nodejs.org); this is ${process.versions.node}.`);
  }
  if (process.platform === 'win32') fail('Build ShuffleLab in WSL (https://learn.microsoft.com/windows/wsl/install).');
  installConda(COMPILERS, COMPILER_PACKAGES);
  installConda(BINARYEN, BINARYEN_PACKAGES);
  installPackages();
}

export function installPackages() {
  const installed = join(ROOT, 'node_modules/.package-lock.json');
  const lockfile = join(ROOT, 'package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lockfile).mtimeMs) return;
  // `npm pack --dry-run` hands its setting down to this npm.
  run('npm', ['install', '--no-save', '--ignore-scripts', '--include=dev', '--no-dry-run']);
}

/**
 * Runs one of the toolchain's programs. Only these see it on PATH, as it holds a Node of its own.
 * @param {string} name
 * @param {string[]} args
 */
export function runTool(name, args) {
  run(join(COMPILERS, 'bin', name), args, {
    PATH: join(COMPILERS, 'bin') + delimiter + process.env.PATH,
    SHUFFLELAB_TOOLCHAIN: TOOLCHAIN,
  });
}

/**
 * Configures a preset of CMakePresets.json, unless that is done.
 * @param {'native' | 'wasm' | 'fuzz'} preset
 */
function configure(preset) {
  if (!existsSync(join(ROOT, 'build', preset, 'build.ninja'))) runTool('cmake', ['--preset', preset]);
}

/** @param {'native' | 'wasm' | 'fuzz'} preset */
export function compile(preset) {
  configure(preset);
  runTool('cmake', ['--build', '--preset', preset]);
}
