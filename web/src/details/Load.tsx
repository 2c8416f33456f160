import type { JSX } from 'preact';
import type { JobReport, TaskReport } from '#host';
import { partitionClass } from '../board/scene.ts';
import { selectMerged } from '../board/selection.ts';
import { attempt } from '../common/notices.ts';
import { VisibleText } from '../common/VisibleText.tsx';
import { formatCount } from '../i18n/template.ts';
import { formatBytes, t } from '../i18n/translate.ts';

/** Of more reducers than this, the chart shows the fullest. */
const MAX_BARS = 50;
const HEAVY_KEYS = 2;

interface BarProps {
  readonly part: number;
  readonly whole: number;
  readonly format: (count: number) => string;
}

/** All of a column's bars leave room for a label a little longer than that of the fullest. */
function Bar({ part, whole, format }: BarProps): JSX.Element {
  const style = { '--share': String(part / Math.max(1, whole)), '--label': String(format(whole).length + 1) };
  return (
    <td>
      <span class="gauge" style={style}>
        {format(part)}
      </span>
    </td>
  );
}

function HeavyKeys({ task }: { readonly task: TaskReport }): JSX.Element {
  return (
    <td class="heavy-keys">
      {task.trace?.heaviestKeys.slice(0, HEAVY_KEYS).map(({ key, first, volume }) => (
        <button key={first} type="button" class="link" onClick={() => attempt(() => selectMerged(task.index, first))}>
          <code>
            <VisibleText text={key ?? 'null'} />
          </code>{' '}
          ×{formatCount(volume.records)}
        </button>
      ))}
    </td>
  );
}

/** How evenly the partitioner shared out the work. */
export function Load({ job: { reduces } }: { readonly job: JobReport }): JSX.Element {
  const fullest = reduces.toSorted((a, b) => b.input.records - a.input.records).slice(0, MAX_BARS);
  const most = (measure: 'records' | 'bytes'): number => Math.max(...fullest.map(({ input }) => input[measure]));
  return (
    <table class="load" aria-label={t('load.title')}>
      <thead>
        <tr>
          <th>{t('load.reducer')}</th>
          <th>{t('load.records')}</th>
          <th>{t('load.bytes')}</th>
          <th>{t('load.heaviest')}</th>
        </tr>
      </thead>
      <tbody>
        {(reduces.length > MAX_BARS ? fullest : reduces).map((task) => (
          <tr key={task.index} class={partitionClass(task.index)}>
            <th scope="row">r{task.index}</th>
            <Bar part={task.input.records} whole={most('records')} format={formatCount} />
            <Bar part={task.input.bytes} whole={most('bytes')} format={formatBytes} />
            <HeavyKeys task={task} />
          </tr>
        ))}
      </tbody>
      {reduces.length > MAX_BARS && <caption>{t('load.fullest', { shown: MAX_BARS, count: reduces.length })}</caption>}
    </table>
  );
}
