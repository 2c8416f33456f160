// Code copied from a web page often carries line numbers and no-break spaces, which javac rejects.

export type Debris = 'bom' | 'line-numbers' | 'spaces';

export interface CleanedSource {
  readonly text: string;
  /** Empty if the text is unchanged. */
  readonly removed: readonly Debris[];
}

const WIDE_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
const NO_BREAK_SPACE = /\u00A0/g;
const ZERO_WIDTH_SPACE = /\u200B/g;
const COMMENT_OR_LITERAL =
  /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?)/;
const LINE_NUMBER = /^[^\S\r\n]*(\d+)(?:[.:|)]|(?!\w))[^\S\r\n]?/;

/** Removes only what cannot be Java, so a source that compiles stays as it is. */
export function cleanSource(source: string): CleanedSource {
  const steps: [Debris, (text: string) => string][] = [
    ['bom', (text) => text.replace(/^\uFEFF/, '')],
    ['line-numbers', withoutLineNumbers],
    ['spaces', withPlainSpaces],
  ];
  let text = source;
  const removed: Debris[] = [];
  for (const [debris, remove] of steps) {
    const before = text;
    text = remove(text);
    if (text !== before) removed.push(debris);
  }
  return { text, removed };
}

/** No Java file starts with a digit. After that, a number counts only if it continues the sequence. */
function withoutLineNumbers(text: string): string {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const first = lines.findIndex((line) => line.trim() !== '');
  const start = LINE_NUMBER.exec(lines[first] ?? '');
  if (!start) return text;
  let last = { number: Number(start[1]) - 1, index: first - 1 };
  const stripped = lines.map((line, index) => {
    const number = Number(LINE_NUMBER.exec(line)?.[1]);
    if (!(number > last.number && number - last.number <= index - last.index)) return line;
    last = { number, index };
    return line.replace(LINE_NUMBER, '');
  });
  return last.index > first ? stripped.join('') : text;
}

/** A page that put no-break spaces between tokens put them into `split(" ")` too. Other spaces there are the author's. */
function withPlainSpaces(text: string): string {
  const pieces = text.split(COMMENT_OR_LITERAL);
  const isCode = (index: number): boolean => index % 2 === 0;
  const pageMadeSpaces = pieces.some((piece, index) => isCode(index) && piece.includes('\u00A0'));
  return pieces
    .map((piece, index) => {
      if (isCode(index)) return piece.replace(WIDE_SPACE, ' ').replace(ZERO_WIDTH_SPACE, '');
      return pageMadeSpaces ? piece.replace(NO_BREAK_SPACE, ' ') : piece;
    })
    .join('');
}
