/** A file as written in HTML. If it starts on a line of its own, the indentation that its lines share is the page's. */
export function inlineText(written: string): string {
  if (!written.startsWith('\n')) return written;
  const lines = written
    .replace(/\n[ \t]*$/, '\n')
    .slice(1)
    .split('\n');
  const [first = '', ...others] = lines.filter((line) => line.trim() !== '');
  let indent = /^[ \t]*/.exec(first)?.[0] ?? '';
  while (!others.every((line) => line.startsWith(indent))) indent = indent.slice(0, -1);
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : '')).join('\n');
}
