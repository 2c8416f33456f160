import type { JSX } from 'preact';
import { shownJob } from '../board/shown-job.ts';
import { formatCount } from '../i18n/template.ts';
import { t } from '../i18n/translate.ts';

export function Counters(): JSX.Element {
  const counters = shownJob.value?.counters ?? [];
  if (counters.length === 0) return <p class="empty">{t('counters.none')}</p>;
  return (
    <div class="counters">
      {[...new Set(counters.map(({ groupLabel }) => groupLabel))].map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <dl>
            {counters
              .filter(({ groupLabel }) => groupLabel === group)
              .map(({ name, label, value }) => (
                <div key={name}>
                  <dt>{label}</dt>
                  <dd>{formatCount(value)}</dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
