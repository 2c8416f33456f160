import type { JSX } from 'preact';
import type { TaskReport } from '#host';
import { IconButton } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { t } from '../i18n/translate.ts';
import { taskName } from '../run/tasks.ts';
import { canReplay, isTraced, PAGE, pageStart, recordCount, turnTo } from './windows.ts';

/** Moves the window over one task's records. */
export function Pager({ task }: { readonly task: TaskReport }): JSX.Element {
  const first = pageStart(task);
  const count = recordCount(task);
  const name = taskName(task);
  const key = task.trace?.combinerRuns.length ? 'pager.rangeWithCombiner' : 'pager.range';
  const turn = (to: number): void => attempt(() => turnTo(task, Math.max(0, Math.min(to, count - 1))));
  const cannotReach = (to: number): boolean => !canReplay.value && !isTraced(task, Math.max(0, to));
  return (
    <div class="pager">
      <IconButton
        icon="back"
        label={t('pager.earlier', { name })}
        disabled={first === 0 || cannotReach(first - PAGE)}
        onClick={() => turn(first - PAGE)}
      />
      <IconButton
        icon="forward"
        label={t('pager.later', { name })}
        disabled={first + PAGE >= count || cannotReach(first + PAGE)}
        onClick={() => turn(first + PAGE)}
      />
      <input
        type="range"
        aria-label={t('pager.position', { name })}
        max={Math.max(0, count - PAGE)}
        value={first}
        disabled={!canReplay.value && !task.trace?.complete}
        onChange={({ currentTarget }) => turn(currentTarget.valueAsNumber)}
      />
      <span>{t(key, { first: first + 1, last: Math.min(count, first + PAGE), count })}</span>
    </div>
  );
}
