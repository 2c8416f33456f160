import type { JSX } from 'preact';
import { jobIndex } from '../board/shown-job.ts';
import { VisibleText } from '../common/VisibleText.tsx';
import { t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import './compare.css';
import { type ChangedFigure, type ChangedList, changedFigures, changedFiles, changedGroups } from './differences.ts';
import { pinned } from './pin.ts';

function Figures({ figures }: { readonly figures: readonly ChangedFigure[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>{t('compare.figures')}</th>
          <th>{t('compare.pinned')}</th>
          <th>{t('compare.now')}</th>
        </tr>
      </thead>
      <tbody>
        {figures.map(({ label, before, after }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{before ?? '–'}</td>
            <td>{after ?? '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Lists({ lists, none }: { readonly lists: readonly ChangedList[]; readonly none: string }): JSX.Element {
  return (
    <div class="changes">
      {lists.length === 0 && <p class="muted">{none}</p>}
      {lists.map(({ title, lines }) => (
        <div key={title}>
          <h3>{title}</h3>
          {typeof lines === 'string' ? (
            <p class="muted">{t(`compare.${lines}`)}</p>
          ) : (
            lines.map(({ isAdded, text }, index) => {
              const Tag = isAdded ? 'ins' : 'del';
              return (
                <Tag key={index} class="mono">
                  <VisibleText text={text.replace(/\n$/, '')} />
                </Tag>
              );
            })
          )}
        </div>
      ))}
    </div>
  );
}

/** The present run beside the pinned one. */
export function Compare(): JSX.Element {
  const [before, after] = [pinned.value, outcome.value?.run];
  if (!before || !after || before.jobs === after.jobs) return <p class="empty">{t('compare.invitation')}</p>;
  const jobs = [before.jobs[jobIndex.value], after.jobs[jobIndex.value]] as const;
  const figures = changedFigures(...jobs);
  return (
    <div class="compare">
      <Lists lists={changedFiles(before, after)} none={t('compare.sameFiles')} />
      <Lists lists={changedGroups(...jobs)} none={t('compare.sameGroups')} />
      {figures.length > 0 ? <Figures figures={figures} /> : <p class="muted">{t('compare.sameFigures')}</p>}
    </div>
  );
}
