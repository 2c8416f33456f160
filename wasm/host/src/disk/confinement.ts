import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refusal } from '../files/files.ts';
import type { DiskAccess } from '../worker/service.ts';
import { PathPattern } from './path-pattern.ts';

/**
 * Decides which real file a program's path names. The working folder and the named paths stand for themselves. Any
 * other path names a place in the working folder: `/user/out` is `FOLDER/user/out`. No symbolic link leads elsewhere.
 */
export class Confinement {
  readonly folder: string;
  /** As the user wrote them, and as they are with symbolic links followed. */
  readonly #roots: readonly PathPattern[];

  /** `folder` must be a real path. */
  constructor({ folder, named }: DiskAccess) {
    this.folder = folder;
    // A lone `/` among the arguments is a separator far more often than leave to read every file.
    const paths = named.map((path) => resolve(folder, path)).filter((path) => path !== '/');
    const patterns = [...new Set([...paths, ...paths.flatMap(followNamed)])].map(PathPattern.glob);
    this.#roots = [PathPattern.literal(folder), ...patterns];
  }

  /** The real path of what `path` names, whether or not that exists. Throws if a symbolic link leads outside. */
  follow(path: string): string {
    return this.#inside(path, followLinks(this.place(path)));
  }

  /** As `follow`, but a symbolic link at the end is the thing named: for deleting and renaming. */
  locate(path: string): string {
    const place = this.place(path);
    return this.#inside(path, join(followLinks(dirname(place)), basename(place)));
  }

  /** Where `path` lies, before symbolic links are followed. */
  place(path: string): string {
    const absolute = resolve(this.folder, path);
    return this.holds(absolute) ? absolute : resolve(this.folder, `.${absolute}`);
  }

  holds(path: string): boolean {
    return this.#roots.some((root) => root.holds(path));
  }

  /** Whether `path` lies outside, but on the way to something inside. */
  leadsTo(path: string): boolean {
    return !this.holds(path) && this.#roots.some((root) => root.meets(path));
  }

  #inside(path: string, real: string): string {
    if (this.holds(real)) return real;
    throw refusal(path, "A symbolic link leads outside the working folder and the program's arguments");
  }
}

/** An argument need not be a path at all, so one that cannot be followed just leads nowhere. */
function followNamed(path: string): string[] {
  try {
    return [followLinks(path)];
  } catch {
    return [];
  }
}

/** Like realpath, for a path whose end need not exist. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT' && code !== 'ENOTDIR') throw error;
    if (code === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false })) throw refusal(path, 'Broken symbolic link');
    return join(followLinks(dirname(path)), basename(path));
  }
}
