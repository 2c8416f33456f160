import { appendFileSync, lstatSync, readdirSync, readFileSync, rmSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The hidden file in which each folder lists what ShuffleLab wrote there. */
export const MARKER = '.shufflelab';

/** The name of the folder itself, which is listed if ShuffleLab made it. */
const SELF = '.';
/** The stamp of a file that is being written, or was when its run was killed. */
const OPEN = 'open';
const GONE = 'gone';

export function isMarker(name: string): boolean {
  return name.toLowerCase() === MARKER; // The file system may ignore case.
}

/**
 * Knows which files and folders ShuffleLab wrote, in this run or an earlier one. All paths are real paths.
 * A marker's lines each hold an escaped name and a stamp, and the last line for a name counts. A finished file's stamp
 * is its size and time, so a file that the user has edited since is theirs.
 */
export class Ledger {
  /** Stamps by escaped name, by folder. */
  readonly #folders = new Map<string, Map<string, string>>();
  /** Folders whose marker this run has written afresh, and may append to. */
  readonly #renewed = new Set<string>();
  readonly #open = new Set<string>();

  /** The first thing at or below `path` that is not ShuffleLab's, if any. */
  findForeign(path: string): string | undefined {
    const stats = lstatSync(path);
    if (!stats.isDirectory()) {
      const stamp = stats.isFile() && this.#stamps(dirname(path)).get(encodeURIComponent(basename(path)));
      return stamp === OPEN || stamp === stampOf(stats) ? undefined : path;
    }
    if (!this.#stamps(path).has(SELF)) return path;
    for (const name of readdirSync(path)) {
      const foreign = name === MARKER ? undefined : this.findForeign(join(path, name));
      if (foreign) return foreign;
    }
    return undefined;
  }

  addFolder(path: string): void {
    this.#record(path, SELF, 'folder');
  }

  /** Call it before writing to the file. */
  openFile(path: string): void {
    if (this.#open.has(path)) return;
    this.#record(dirname(path), basename(path), OPEN);
    this.#open.add(path);
  }

  /** Call it when the file is finished or gone. */
  closeFile(path: string): void {
    this.#open.delete(path);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    this.#record(dirname(path), basename(path), stats ? stampOf(stats) : GONE);
  }

  /** Call it before a folder is moved or removed, and when the run ends. */
  closeAll(): void {
    for (const path of this.#open) this.closeFile(path);
    this.#folders.clear();
    this.#renewed.clear();
  }

  #record(folder: string, name: string, stamp: string): void {
    const marker = join(folder, MARKER);
    const stamps = this.#stamps(folder).set(encodeURIComponent(name), stamp);
    if (this.#renewed.has(folder)) {
      appendFileSync(marker, `${encodeURIComponent(name)} ${stamp}\n`);
      return;
    }
    // Starting afresh keeps the marker short, and never writes through a link that stands in its place.
    rmSync(marker, { force: true });
    const lines = [...stamps].filter(([, stamp]) => stamp !== GONE).map(([name, stamp]) => `${name} ${stamp}\n`);
    appendFileSync(marker, lines.join(''));
    this.#renewed.add(folder);
  }

  #stamps(folder: string): Map<string, string> {
    let stamps = this.#folders.get(folder);
    if (!stamps) {
      const marker = join(folder, MARKER);
      const text = lstatSync(marker, { throwIfNoEntry: false })?.isFile() ? readFileSync(marker, 'utf8') : '';
      stamps = new Map(Array.from(text.matchAll(/^(\S+) (\S+)\n/gm), ([, name = '', stamp = '']) => [name, stamp]));
      this.#folders.set(folder, stamps);
    }
    return stamps;
  }
}

function stampOf({ size, mtimeMs }: Stats): string {
  return `${size}@${Math.floor(mtimeMs)}`;
}
