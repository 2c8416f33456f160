import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';

/** @type {string | undefined} */
let scratch;

/** A new empty folder, which is deleted when the process ends. */
export function scratchFolder() {
  if (!scratch) {
    const made = realpathSync(mkdtempSync(join(tmpdir(), 'shufflelab-')));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
    scratch = made;
  }
  return mkdtempSync(`${scratch}/`);
}

/**
 * The sorted relative paths of the regular files below a folder, apart from those with hidden names.
 * @param {string} folder
 */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/**
 * @param {string} folder
 * @param {string[]} paths
 */
export function readFiles(folder, paths = listFiles(folder)) {
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** @param {string} folder */
export function readTexts(folder) {
  return Object.fromEntries(Object.entries(readFiles(folder)).map(([path, data]) => [path, data.toString()]));
}

/**
 * Returns the folder.
 * @param {Record<string, string | Uint8Array>} files By relative path.
 */
export function writeFiles(files, folder = scratchFolder()) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}
