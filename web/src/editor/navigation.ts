import { signal } from '@preact/signals';
import { isSource } from '#host';

export type PaneKind = 'sources' | 'data';

export interface FileLine {
  readonly path: string;
  readonly line: number;
}

export function paneOf(path: string): PaneKind {
  return isSource(path) ? 'sources' : 'data';
}

/** The file that each pane was last asked to show, and the line to scroll to. */
export const shown = { sources: signal<FileLine | null>(null), data: signal<FileLine | null>(null) } as const;

/** Which part of the page a phone shows. */
export const phoneView = signal<PaneKind | 'board'>('board');

export function showLine(place: FileLine): void {
  shown[paneOf(place.path)].value = { ...place };
}

/** Also turns a phone to that pane. */
export function goToLine(place: FileLine): void {
  showLine(place);
  phoneView.value = paneOf(place.path);
}
