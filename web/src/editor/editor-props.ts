import type { Diagnostic } from '#host';
import type { FileLine } from './navigation.ts';

/** What the plain editor and Monaco both take. Texts have LF line ends and no byte order mark. */
export interface EditorProps {
  readonly path: string;
  readonly text: string;
  /** The paths of all the pane's files, whose undo history is worth keeping. */
  readonly openPaths: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  readonly litLines: readonly number[];
  /** Each new object scrolls to its line. */
  readonly scrollTo: FileLine | null;
  /** `isPaste` is true if several lines came in at once, other than by undo or redo. */
  readonly onEdit: (text: string, isPaste: boolean) => void;
  readonly onLineChosen: (line: number) => void;
  readonly onEscape: () => void;
}

export const LINE_HEIGHT = 19;
export const TOP_PADDING = 8;
