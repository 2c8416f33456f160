import type { OutlineFile } from '#host';
import type { Lines, TextEdit } from './text-edits.ts';

/** Adds an import after the file's last one. */
export function importEdit(file: OutlineFile | undefined, lines: Lines, name: string): TextEdit {
  const after = file?.imports.at(-1)?.range ?? file?.packageRange;
  const start = after ? lines.offsetOf(after.end) : Number(lines.text.startsWith('\uFEFF'));
  return { start, end: start, text: after ? `${lines.lineEnd}import ${name};` : `import ${name};${lines.lineEnd}` };
}
