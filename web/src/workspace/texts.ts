// Files are bytes. An editor sees them as text with plain line ends, and must give back untouched lines as they were.

import { diffArrays } from 'diff';
import { decodeExactly, type FileData } from '#host';
import { LINE_END } from '../common/text-edits.ts';

/** Editing more than this would hold up the page's thread. */
export const MAX_EDITABLE_BYTES = 512 * 1024;
/** Beyond this many changed lines an edit is a rewrite, and all its lines get the file's first line end. */
const MAX_TRACKED_LINES = 500;
const BOM = '\uFEFF';

const texts = new WeakMap<FileData, string | null>();

/** Null if the file is large or not UTF-8 text. */
export function textOf(data: FileData): string | null {
  if (!texts.has(data)) texts.set(data, decode(data));
  return texts.get(data) ?? null;
}

function decode(data: FileData): string | null {
  if (!(data instanceof Uint8Array) || data.length > MAX_EDITABLE_BYTES || data.includes(0)) return null;
  return decodeExactly(data, 'utf-8');
}

/** What is typed stays editable, whatever it holds. */
export function dataOf(text: string): FileData {
  const data = new TextEncoder().encode(text);
  texts.set(data, text);
  return data;
}

export function forEditor(text: string): string {
  return (text.startsWith(BOM) ? text.slice(1) : text).replace(LINE_END, '\n');
}

/** The file's new text, given what an editor made of `forEditor(original)`. */
export function fromEditor(original: string, edited: string): string {
  const bom = original.startsWith(BOM) ? BOM : '';
  const ends = original.match(LINE_END) ?? [];
  const [usual = '\n'] = ends;
  const lines = edited.split('\n');
  const changes = ends.every((end) => end === usual)
    ? undefined
    : diffArrays(forEditor(original).split('\n'), lines, { maxEditLength: MAX_TRACKED_LINES });
  if (!changes) return bom + lines.join(usual);

  let oldLine = 0;
  const newEnds = changes.flatMap(({ added, removed, count }) => {
    const first = oldLine;
    if (!added) oldLine += count;
    return removed ? [] : Array.from({ length: count }, (_, index) => (added ? usual : (ends[first + index] ?? usual)));
  });
  newEnds[lines.length - 1] = '';
  // A lone CR before an empty line's LF would read as one line end.
  const endOf = (index: number): string =>
    newEnds[index] === '\r' && lines[index + 1] === '' && newEnds[index + 1] === '\n' ? '\r\n' : (newEnds[index] ?? '');
  return bom + lines.map((line, index) => line + endOf(index)).join('');
}
