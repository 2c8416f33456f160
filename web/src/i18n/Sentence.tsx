import type { JSX } from 'preact';
import { VisibleText } from '../common/VisibleText.tsx';
import { fill } from './template.ts';
import { type Message, template } from './translate.ts';

/** A message with its code set in monospace. Only the catalogue's backquotes count, never those in a value. */
export function Sentence({ message: { key, values = {} } }: { readonly message: Message }): JSX.Element {
  const pieces = template(key)
    .split('`')
    .map((piece) => fill(piece, values));
  return (
    <>
      {pieces.map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <code key={index}>
            <VisibleText text={piece} />
          </code>
        ),
      )}
    </>
  );
}
