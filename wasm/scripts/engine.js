// Compiling the engine takes minutes, and npm builds a git dependency twice, each time in a new clone. So finished
// engines are kept in the cache, under a digest of all that they are made from.

import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './conda.js';
import { ROOT } from './process.js';
import { compile } from './setup.js';

const ENGINES = join(CACHE, 'engines');
const KEPT_ENGINES = 8;
const FILES = ['engine.mjs', 'engine.wasm'];

const SOURCE_FOLDERS = ['core', 'wasm/bindings'];
/** The last one pins the toolchain. */
const BUILD_FILES = ['CMakeLists.txt', 'CMakePresets.json', 'wasm/scripts/setup.js'];

/** Puts the engine in build/engine. */
export function buildEngine() {
  const kept = join(ENGINES, sourceDigest());
  if (!existsSync(kept)) {
    compile('wasm');
    mkdirSync(ENGINES, { recursive: true });
    const unfinished = mkdtempSync(`${kept}.`);
    for (const file of FILES) cpSync(join(ROOT, 'build/wasm/wasm/bindings', file), join(unfinished, file));
    renameSync(unfinished, kept);
    forgetOldEngines();
  }
  cpSync(kept, join(ROOT, 'build/engine'), { recursive: true });
}

function sourceDigest() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  const digest = createHash('sha256');
  for (const path of [...BUILD_FILES, ...sources.sort()]) {
    if (!statSync(join(ROOT, path)).isFile()) continue;
    const bytes = readFileSync(join(ROOT, path));
    digest.update(`${path}\0${bytes.length}\0`).update(bytes);
  }
  return digest.digest('hex');
}

function forgetOldEngines() {
  const engines = readdirSync(ENGINES).map((name) => join(ENGINES, name));
  engines.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const engine of engines.slice(KEPT_ENGINES)) rmSync(engine, { recursive: true });
}
