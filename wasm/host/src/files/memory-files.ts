import type { FileInfo } from '#engine';
import { type Change, type Files, refusal } from './files.ts';
import { type BlobReader, MemoryFile } from './memory-file.ts';
import { comparePaths, isWithin, nameOf, parentOf, toWorkspacePath, WORKING_DIRECTORY } from './paths.ts';

type Folder = Map<string, Entry>;
type Entry = MemoryFile | Folder;

/** A run's own copy of a workspace. Every absolute path names a place inside it. */
export class MemoryFiles implements Files {
  readonly #top: Folder = new Map();
  /** Workspace paths whose entry was made, written to or removed. */
  readonly #changed = new Set<string>();
  readonly #removed = new Set<string>();

  constructor(private readonly readBlob?: BlobReader) {}

  workingDirectory(): string {
    return WORKING_DIRECTORY;
  }

  stat(path: string): FileInfo | null {
    const entry = this.#find(toWorkspacePath(path));
    return entry ? infoOf(nameOf(path), entry) : null;
  }

  list(path: string): FileInfo[] {
    const folder = this.#existing(path);
    if (folder instanceof MemoryFile) throw refusal(path, 'Not a directory');
    return Array.from(folder, ([name, entry]) => infoOf(name, entry)).sort((a, b) => comparePaths(a.name, b.name));
  }

  read(path: string, offset: number, into: Uint8Array): number {
    return this.#file(path).read(offset, into);
  }

  create(path: string): void {
    this.#put(path, new MemoryFile(new Uint8Array(), this.readBlob));
  }

  append(path: string, bytes: Uint8Array<ArrayBuffer>, mayKeep = false): void {
    this.#file(path).append(mayKeep ? bytes : bytes.slice());
    this.#changed.add(toWorkspacePath(path));
  }

  makeDirectories(path: string): void {
    if (!(this.#find(toWorkspacePath(path)) instanceof Map)) this.#put(path, new Map());
  }

  remove(path: string): void {
    this.#existing(path);
    const place = toWorkspacePath(path);
    if (place === '') throw refusal(path, 'The whole workspace cannot be deleted');
    this.#delete(place);
    this.#changed.add(place);
    this.#removed.add(place);
  }

  rename(from: string, to: string): void {
    const entry = this.#existing(from);
    if (toWorkspacePath(from) === toWorkspacePath(to)) return;
    if (isWithin(toWorkspacePath(to), toWorkspacePath(from))) throw refusal(to, 'Invalid argument');
    this.#put(to, entry);
    this.remove(from);
  }

  takeChanges(): Change[] {
    // A folder is described whole, which covers whatever happened inside it.
    const changes: Change[] = [];
    for (const path of this.#changed) {
      if (this.#isInChangedFolder(path)) continue;
      const entry = this.#find(path);
      if (this.#removed.has(path)) changes.push({ kind: 'removed', path });
      if (entry) describe(path, entry, changes);
    }
    this.#changed.clear();
    this.#removed.clear();
    return changes;
  }

  apply(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.kind === 'removed') this.#delete(change.path);
      else if (change.kind === 'file') {
        const file = new MemoryFile(change.data, this.readBlob);
        this.#makeFolder(parentOf(change.path))?.set(nameOf(change.path), file);
      } else this.#makeFolder(change.path);
    }
  }

  undo(): void {
    // The dead driver's copy died with it.
  }

  close(): void {
    this.#top.clear();
  }

  #isInChangedFolder(place: string): boolean {
    const parent = parentOf(place);
    return parent !== '' && (this.#changed.has(parent) || this.#isInChangedFolder(parent));
  }

  #find(place: string): Entry | undefined {
    let entry: Entry | undefined = this.#top;
    for (const name of partsOf(place)) entry = entry instanceof Map ? entry.get(name) : undefined;
    return entry;
  }

  #existing(path: string): Entry {
    const entry = this.#find(toWorkspacePath(path));
    if (!entry) throw refusal(path, 'No such file or directory');
    return entry;
  }

  #file(path: string): MemoryFile {
    const entry = this.#existing(path);
    if (entry instanceof Map) throw refusal(path, 'Is a directory');
    return entry;
  }

  /** Null if a file stands in the way. */
  #makeFolder(place: string): Folder | null {
    let folder = this.#top;
    for (const name of partsOf(place)) {
      const next = folder.get(name) ?? new Map();
      if (next instanceof MemoryFile) return null;
      folder.set(name, next);
      folder = next;
    }
    return folder;
  }

  /** A file may replace a file, and a folder an empty folder. */
  #put(path: string, entry: Entry): void {
    const place = toWorkspacePath(path);
    const old = this.#find(place);
    if (old instanceof Map && entry instanceof MemoryFile) throw refusal(path, 'Is a directory');
    if (old instanceof MemoryFile && entry instanceof Map) throw refusal(path, 'Not a directory');
    if (old instanceof Map && old.size > 0) throw refusal(path, 'Directory not empty');
    let outermostNew = place;
    while (!this.#find(parentOf(outermostNew))) outermostNew = parentOf(outermostNew);
    const parent = this.#makeFolder(parentOf(place));
    if (!parent) throw refusal(path, 'Not a directory');
    parent.set(nameOf(place), entry);
    this.#changed.add(outermostNew);
  }

  #delete(place: string): void {
    const parent = this.#find(parentOf(place));
    if (parent instanceof Map) parent.delete(nameOf(place));
  }
}

function partsOf(place: string): string[] {
  return place === '' ? [] : place.split('/');
}

function infoOf(name: string, entry: Entry): FileInfo {
  return { name, isDirectory: entry instanceof Map, length: entry instanceof Map ? 0 : entry.size };
}

function describe(path: string, entry: Entry, changes: Change[]): void {
  if (entry instanceof MemoryFile) {
    changes.push({ kind: 'file', path, data: entry.contents() });
    return;
  }
  changes.push({ kind: 'folder', path });
  for (const [name, child] of entry) describe(`${path}/${name}`, child, changes);
}
