import type { FileSystem } from '#engine';
import type { FileData } from '../workspace.ts';
import { comparePaths, parentOf } from './paths.ts';

/** What a path now holds. In memory the path is the workspace's; on disk it is the real one. */
export type Change =
  | { readonly kind: 'file'; readonly path: string; readonly data: FileData }
  | { readonly kind: 'disk-file' | 'folder' | 'removed'; readonly path: string };

/**
 * One worker's view of a run's files. Only the driver's view is written to; its changes reach the other workers as
 * messages. A method refuses by throwing an Error, whose message the program gets in an IOException.
 */
export interface Files extends FileSystem {
  /** What has changed through this view since the last call. */
  takeChanges(): Change[];
  /** Follows the driver's view. */
  apply(changes: readonly Change[]): void;
  /** Takes back what a driver did before its worker died, so that the run can begin again. */
  undo(changes: readonly Change[]): void;
  close(): void;
}

/** An error in the form of Java's own: "/workspace/input (Is a directory)". */
export function refusal(path: string, cause: string): Error {
  return new Error(`${path} (${cause})`);
}

/** The files and folders that the changes made and left, by path. */
export function survivors(changes: readonly Change[]): Change[] {
  const latest = new Map<string, Change>();
  const removed = new Set<string>();
  const isRemoved = (path: string): boolean => path !== '' && (removed.has(path) || isRemoved(parentOf(path)));
  for (const change of changes.toReversed()) {
    if (change.kind === 'removed') removed.add(change.path);
    else if (!latest.has(change.path) && !isRemoved(change.path)) latest.set(change.path, change);
  }
  return [...latest.values()].sort((a, b) => comparePaths(a.path, b.path));
}
