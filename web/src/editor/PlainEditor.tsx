import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { editBetween } from '../common/text-edits.ts';
import { type EditorProps, LINE_HEIGHT, TOP_PADDING } from './editor-props.ts';

const topOf = (line: number): number => TOP_PADDING + (line - 1) * LINE_HEIGHT;

/** A text area with line numbers: for touch screens, and for everyone until Monaco has loaded. */
export function PlainEditor(props: EditorProps): JSX.Element {
  const { path, text, scrollTo } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const lines = text.split('\n');
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);

  useEffect(() => {
    const view = scroller.current;
    if (view && scrollTo) view.scrollTop = topOf(scrollTo.line) - view.clientHeight / 2;
  }, [scrollTo]);

  const onInput = (event: InputEvent, edited: string): void => {
    const isPaste = !event.inputType?.startsWith('history') && editBetween(text, edited).text.trim().includes('\n');
    props.onEdit(edited, isPaste);
  };
  const band = (line: number, kind: string): JSX.Element => (
    <div key={`${kind} ${line}`} class={`band ${kind}`} style={{ top: `${topOf(line)}px` }} />
  );

  return (
    <div class="plain-editor" ref={scroller} style={{ lineHeight: `${LINE_HEIGHT}px`, '--top': `${TOP_PADDING}px` }}>
      <div class="sheet" style={{ width: `${longest + 10}ch` }}>
        {props.litLines.map((line) => band(line, 'lit-line'))}
        {[...new Set(props.diagnostics.map(({ begin }) => begin.line))].map((line) => band(line, 'error-line'))}
        <pre aria-hidden="true">{lines.map((_, index) => index + 1).join('\n')}</pre>
        <textarea
          key={path}
          aria-label={path}
          value={text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => onInput(event, event.currentTarget.value)}
          onClick={({ currentTarget }) =>
            props.onLineChosen(text.slice(0, currentTarget.selectionStart).split('\n').length)
          }
          onKeyDown={({ key }) => key === 'Escape' && props.onEscape()}
        />
      </div>
    </div>
  );
}
