import { Fragment, type JSX } from 'preact';
import type { Run } from '#host';
import { t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { taskName, tasksOf } from '../run/tasks.ts';
import { downloadFile } from '../workspace/download.ts';
import { dataOf } from '../workspace/texts.ts';

/** Laying out more than this would hold up the page. */
const SHOWN_CHARACTERS = 40_000;
const SHOWN_CHUNKS = 300;

function taskLabels({ jobs }: Run): Map<number | null, string> {
  const labels = jobs.flatMap((job, index) => {
    const prefix = jobs.length > 1 ? `${t('task.job', { number: index + 1 })} · ` : '';
    return tasksOf(job).map((task) => [task.id, prefix + taskName(task)] as const);
  });
  return new Map<number | null, string>([[null, t('task.driver')], ...labels]);
}

/** What the program printed, labelled by who printed it. */
export function Console(): JSX.Element {
  const run = outcome.value?.run;
  if (!run?.console.length) return <p class="empty">{t('console.none')}</p>;
  const labels = taskLabels(run);
  let room = SHOWN_CHARACTERS;
  const chunks = run.console.slice(0, SHOWN_CHUNKS).flatMap((chunk) => {
    const text = chunk.text.slice(0, Math.max(0, room));
    room -= chunk.text.length;
    return text ? { ...chunk, text } : [];
  });
  const download = (): void => downloadFile('console.txt', dataOf(run.console.map(({ text }) => text).join('')));
  return (
    <>
      <dl class="console">
        {chunks.map(({ task, stream, text }, index) => (
          <Fragment key={index}>
            <dt>
              {labels.get(task)}
              {stream === 'err' && ' · err'}
            </dt>
            <dd>
              <pre class={stream === 'err' ? 'problem' : undefined}>{text}</pre>
            </dd>
          </Fragment>
        ))}
      </dl>
      {(room < 0 || run.console.length > SHOWN_CHUNKS) && (
        <button type="button" class="link" onClick={download}>
          {t('console.more')}
        </button>
      )}
      {run.consoleCut && <p class="muted">{t('console.cut')}</p>}
    </>
  );
}
