import type { JSX } from 'preact';
import { t } from '../i18n/translate.ts';
import type { Stage } from './graph.ts';
import type { Layout } from './layout.ts';

type ColumnStage = Exclude<Stage, `${string}Call`>;

/** The names of the columns. Each may run on to where the next begins. */
export function Headings({ layout: { columns, maps, reducers, width } }: { readonly layout: Layout }): JSX.Element {
  const headings = columns.map(({ stage, x }) => ({
    x,
    text: t(stage === 'output' && !reducers ? 'column.mapped' : `column.${stage as ColumnStage}`),
  }));
  const shuffle = reducers && {
    left: `${maps.right}px`,
    width: `${reducers.left - maps.right}px`,
    textAlign: 'center',
  };
  return (
    <div class="headings" style={{ width: `${width}px` }}>
      {headings.map(({ x, text }, index) => {
        const end = Math.min(headings[index + 1]?.x ?? width, x < maps.right ? maps.right + 16 : width);
        return (
          <span key={x} style={{ left: `${x}px`, width: `${end - x - 4}px` }}>
            {text}
          </span>
        );
      })}
      {shuffle && <span style={shuffle}>{t('column.shuffle')}</span>}
    </div>
  );
}
