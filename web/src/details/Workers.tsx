import type { JSX } from 'preact';
import type { TaskSpan } from '#host';
import { partitionClass } from '../board/scene.ts';
import { jobIndex } from '../board/shown-job.ts';
import { t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { taskName } from '../run/tasks.ts';

const millis = (time: number): number => Number(time.toFixed(time < 100 ? 1 : 0));

/** Which worker thread ran which of the shown job's tasks, and when. */
export function Workers(): JSX.Element {
  if (outcome.value?.isBuilt) return <p class="empty">{t('workers.built')}</p>;
  const spans = outcome.value?.run.timeline.filter(({ job }) => job === jobIndex.value) ?? [];
  if (spans.length === 0)
    return <p class="empty">{t(outcome.value?.workspace.oneJvm ? 'workers.oneJvm' : 'workers.none')}</p>;
  const begin = spans.reduce((least, { start }) => Math.min(least, start), Number.POSITIVE_INFINITY);
  const length = spans.reduce((most, { end }) => Math.max(most, end - begin), 0.1);
  const workers = [...new Set(spans.map(({ worker }) => worker))].sort((a, b) => a - b);
  const bar = (span: TaskSpan): JSX.Element => (
    <li
      key={`${span.task} ${span.start}`}
      class={span.kind === 'reduce' ? `tinted ${partitionClass(span.index)}` : undefined}
      style={{
        left: `${(100 * (span.start - begin)) / length}%`,
        width: `${(100 * (span.end - span.start)) / length}%`,
      }}
      title={t('workers.span', { task: taskName(span), millis: millis(span.end - span.start) })}
    >
      {taskName(span)}
      {span.lost && ` · ${t('workers.lost')}`}
    </li>
  );
  return (
    <div class="timeline">
      {workers.map((worker) => (
        <div key={worker}>
          <span>{t('workers.name', { number: worker + 1 })}</span>
          <ol>{spans.filter((span) => span.worker === worker).map(bar)}</ol>
        </div>
      ))}
      <p class="axis">
        <span>0</span>
        <span>{t('workers.millis', { millis: millis(length) })}</span>
      </p>
    </div>
  );
}
