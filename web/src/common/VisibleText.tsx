import type { JSX } from 'preact';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to be made visible.
const HIDDEN = /([\u0000-\u001F\u007F\uFEFF]| (?= *$))/;
const CONTROL_PICTURES = 0x2400;
const MARKS: Readonly<Record<string, string>> = { '\t': '→', ' ': '·', '\0': '\\0', '\u007F': '␡', '\uFEFF': 'BOM' };

/** Marks tabs, trailing blanks and control characters. The marks are styles, so copied text stays exact. */
export function VisibleText({ text }: { readonly text: string }): JSX.Element {
  const markOf = (character: string): string =>
    MARKS[character] ?? String.fromCharCode(CONTROL_PICTURES + character.charCodeAt(0));
  return (
    <>
      {text.split(HIDDEN).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} class="mark" data-mark={markOf(piece)}>
            <span>{piece}</span>
          </span>
        ),
      )}
    </>
  );
}
