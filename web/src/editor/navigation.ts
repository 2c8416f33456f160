import { signal } from '@preact/signals';
import { isSource } from '#host';
import { findByPath } from '../common/paths.ts';
import { workspace } from '../workspace/store.ts';

export type PaneKind = 'sources' | 'data';

export interface FileLine {
  readonly path: string;
  readonly line: number;
}

/** A line as the engine reports it. */
export interface ReportedLine {
  readonly file: string | null;
  readonly line: number | null;
}

/** Undefined if it is in none of the workspace's files. */
export function placeOf({ file, line }: ReportedLine): FileLine | undefined {
  const path = file === null ? undefined : findByPath(workspace.value.files, file)?.path;
  return path === undefined || line === null ? undefined : { path, line };
}

export function paneOf(path: string): PaneKind {
  return isSource(path) ? 'sources' : 'data';
}

/** The file that each pane was last asked to show, and the line to scroll to. */
export const shown = { sources: signal<FileLine | null>(null), data: signal<FileLine | null>(null) } as const;

/** Which part of the page a phone shows. */
export const phoneView = signal<PaneKind | 'board' | 'lesson'>('board');

export function showLine(place: FileLine): void {
  shown[paneOf(place.path)].value = { ...place };
}

/** Also turns a phone to that pane. */
export function goToLine(place: FileLine): void {
  showLine(place);
  phoneView.value = paneOf(place.path);
}
