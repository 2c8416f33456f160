import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { FileInfo } from '#engine';
import { type Change, type Files, refusal, survivors } from '../files/files.ts';
import { comparePaths } from '../files/paths.ts';
import type { DiskAccess } from '../worker/service.ts';
import { Confinement } from './confinement.ts';
import { isMarker, Ledger, MARKER } from './ledger.ts';

interface OpenFile {
  readonly path: string;
  readonly descriptor: number;
}

/** Real files. A program reaches what Confinement allows, and deletes or replaces only what the Ledger lists. */
export class DiskFiles implements Files {
  readonly #confinement: Confinement;
  readonly #ledger = new Ledger();
  readonly #changes: Change[] = [];
  // Files are read and written in long runs, so the last one of each stays open.
  #reading: OpenFile | undefined;
  #appending: OpenFile | undefined;

  constructor(access: DiskAccess) {
    this.#confinement = new Confinement(access);
  }

  workingDirectory(): string {
    return this.#confinement.folder;
  }

  stat(path: string): FileInfo | null {
    return explained(path, () => {
      const stats = isMarker(basename(path)) ? undefined : statOf(this.#confinement.follow(path));
      if (stats) return infoOf(basename(path), stats);
      return this.#isOnTheWay(path) ? { name: basename(path), isDirectory: true, length: 0 } : null;
    });
  }

  list(path: string): FileInfo[] {
    return explained(path, () => {
      const real = this.#confinement.follow(path);
      const names = this.#isOnTheWay(path) ? this.#namesOnTheWay(path, real) : fs.readdirSync(real);
      return names.sort(comparePaths).flatMap((name) => this.#listed(join(path, name), join(real, name)) ?? []);
    });
  }

  read(path: string, offset: number, into: Uint8Array): number {
    return explained(path, () => {
      if (this.#reading?.path !== path) {
        this.#closeFiles();
        this.#reading = { path, descriptor: fs.openSync(existingFile(path, this.#confinement.follow(path)), 'r') };
      }
      let filled = 0;
      for (let count = -1; count !== 0 && filled < into.length; filled += count) {
        count = fs.readSync(this.#reading.descriptor, into, filled, into.length - filled, offset + filled);
      }
      return filled;
    });
  }

  create(path: string): void {
    this.#change(path, (real) => {
      this.#makeFolders(dirname(real));
      if (statOf(real)?.isDirectory()) throw refusal(path, 'Is a directory');
      if (exists(real)) fs.rmSync(this.#own(real, 'replace'));
      this.#ledger.openFile(real);
      fs.writeFileSync(real, '', { flag: 'wx' });
      this.#changes.push({ kind: 'disk-file', path: real });
    });
  }

  append(path: string, bytes: Uint8Array): void {
    const descriptor = this.#appending?.path === path ? this.#appending.descriptor : this.#openToAppend(path);
    explained(path, () => fs.appendFileSync(descriptor, bytes));
  }

  makeDirectories(path: string): void {
    if (!this.stat(path)?.isDirectory) this.#change(path, (real) => this.#makeFolders(real));
  }

  remove(path: string): void {
    this.#change(path, (real) => this.#removeOwn(real));
  }

  rename(from: string, to: string): void {
    this.#change(from, (source) =>
      this.#change(to, (target) => {
        const isFolder = fs.lstatSync(this.#own(source, 'move')).isDirectory();
        if (exists(target)) this.#own(target, 'replace');
        this.#makeFolders(dirname(target));
        if (isFolder) this.#ledger.closeAll();
        else this.#ledger.openFile(target);
        fs.renameSync(source, target);
        if (!isFolder) for (const real of [source, target]) this.#ledger.closeFile(real);
        this.#changes.push(
          { kind: 'removed', path: source },
          { kind: isFolder ? 'folder' : 'disk-file', path: target },
        );
      }),
    );
  }

  takeChanges(): Change[] {
    return this.#changes.splice(0);
  }

  apply(): void {
    this.#closeFiles(); // The driver may have put another file under an open one's name.
  }

  undo(changes: readonly Change[]): void {
    for (const { path } of survivors(changes)) if (exists(path)) this.#removeOwn(path);
  }

  close(): void {
    this.#closeFiles();
    this.#ledger.closeAll();
  }

  #change<T>(path: string, action: (real: string) => T): T {
    if (path.split('/').some(isMarker)) throw refusal(path, `The name ${MARKER} is ShuffleLab's own`);
    this.#closeFiles();
    return explained(path, () => action(this.#confinement.locate(path)));
  }

  #openToAppend(path: string): number {
    return this.#change(path, (real) => {
      this.#ledger.openFile(this.#own(existingFile(path, real), 'change'));
      this.#appending = { path, descriptor: fs.openSync(real, 'a') };
      return this.#appending.descriptor;
    });
  }

  #own(real: string, verb: string): string {
    const foreign = real === this.#confinement.folder ? real : this.#ledger.findForeign(real);
    if (foreign === undefined) return real;
    const what = foreign === real ? 'it' : foreign;
    throw refusal(real, `ShuffleLab will not ${verb} it, because it did not write ${what}, or that has changed since`);
  }

  #removeOwn(real: string): void {
    const isFolder = fs.lstatSync(this.#own(real, 'delete')).isDirectory();
    if (isFolder) this.#ledger.closeAll();
    fs.rmSync(real, { recursive: true });
    if (!isFolder) this.#ledger.closeFile(real);
    this.#changes.push({ kind: 'removed', path: real });
  }

  #makeFolders(real: string): void {
    if (statOf(real)?.isDirectory()) return;
    if (exists(real)) throw refusal(real, 'Not a directory');
    this.#makeFolders(dirname(real));
    fs.mkdirSync(real);
    this.#ledger.addFolder(real);
    this.#changes.push({ kind: 'folder', path: real });
  }

  /** A folder above the working folder or a named path can be passed through, as by a wildcard below it. */
  #isOnTheWay(path: string): boolean {
    return this.#confinement.leadsTo(path) && statOf(path)?.isDirectory() === true;
  }

  #namesOnTheWay(path: string, real: string): string[] {
    const isReachable = (child: string): boolean => this.#confinement.holds(child) || this.#confinement.leadsTo(child);
    const outside = fs.readdirSync(path).filter((name) => isReachable(join(path, name)));
    return [...new Set([...outside, ...(statOf(real)?.isDirectory() ? fs.readdirSync(real) : [])])];
  }

  /** A link that cannot be followed is listed as a file, so that a job fails on it by name and does not skip it. */
  #listed(path: string, real: string): FileInfo | null {
    try {
      return this.stat(path);
    } catch {
      return infoOf(basename(path), fs.lstatSync(this.#confinement.holds(path) ? path : real));
    }
  }

  #closeFiles(): void {
    for (const file of [this.#reading, this.#appending]) if (file) fs.closeSync(file.descriptor);
    this.#reading = this.#appending = undefined;
  }
}

function exists(real: string): boolean {
  return fs.lstatSync(real, { throwIfNoEntry: false }) !== undefined;
}

function statOf(real: string): fs.Stats | undefined {
  return fs.existsSync(real) ? fs.statSync(real) : undefined;
}

/** A pipe or a device could block for ever, and has no length to split by. */
function existingFile(path: string, real: string): string {
  const stats = fs.statSync(real);
  if (!stats.isFile()) throw refusal(path, stats.isDirectory() ? 'Is a directory' : 'Not a regular file');
  return real;
}

function infoOf(name: string, stats: fs.Stats): FileInfo {
  return { name, isDirectory: stats.isDirectory(), length: stats.isDirectory() ? 0 : stats.size };
}

/** Puts the system's errors in Java's form. */
function explained<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? refusal(path, cause.charAt(0).toUpperCase() + cause.slice(1)) : error;
  }
}
