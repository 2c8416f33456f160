import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { JobReport } from '#host';
import { Icon, IconButton } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { Spinner } from '../common/Spinner.tsx';
import { t } from '../i18n/translate.ts';
import { phaseIn, phasesOf } from './phases.ts';
import { findKey } from './selection.ts';
import { shownJob } from './shown-job.ts';
import { phase } from './view.ts';
import { replays } from './windows.ts';

/** Time for the records to move, and to read what the phase does. */
const PHASE_MILLIS = 2000;

function KeyFinder(): JSX.Element {
  const [key, setKey] = useState('');
  const find = (event: Event): void => {
    event.preventDefault();
    attempt(() => findKey(key));
  };
  return (
    <form class="key-finder" onSubmit={find}>
      {replays.value > 0 && <Spinner label={t('find.replaying')} />}
      <input
        type="search"
        aria-label={t('find.label')}
        placeholder={t('find.label')}
        value={key}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => setKey(currentTarget.value)}
      />
    </form>
  );
}

function Steps({ job }: { readonly job: JobReport }): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  const phases = phasesOf(job);
  const last = phases.length - 1;
  const now = phaseIn(job, phase.value);
  const index = now === null ? last : phases.indexOf(now);
  const go = (to: number, keepsPlaying = false): void => {
    phase.value = phases[to] ?? null;
    setPlaying(keepsPlaying && to < last);
  };
  useEffect(() => {
    const timer = isPlaying ? setTimeout(go, PHASE_MILLIS, index + 1, true) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, index]);
  const current = phases[index] ?? 'read';
  return (
    <>
      <IconButton icon="back" label={t('phase.back')} framed disabled={index === 0} onClick={() => go(index - 1)} />
      <button type="button" class="button play" onClick={() => go(index === last ? 0 : index, !isPlaying)}>
        <Icon name={isPlaying ? 'pause' : 'play'} /> {t(isPlaying ? 'phase.pause' : 'phase.play')}
      </button>
      <IconButton
        icon="forward"
        label={t('phase.forward')}
        framed
        disabled={index === last}
        onClick={() => go(index + 1)}
      />
      <ol>
        {phases.map((name, at) => (
          <li key={name} class={at <= index ? 'reached' : undefined}>
            <button
              type="button"
              aria-current={at === index ? 'step' : undefined}
              title={t(`phase.${name}.does`)}
              onClick={() => go(at)}
            >
              {t(`phase.${name}`)}
            </button>
          </li>
        ))}
      </ol>
      <p class="phase-caption" aria-live="polite">
        {now && t(`phase.${current}.does`)}
      </p>
    </>
  );
}

/** Steps through the shown job's phases, and finds a key in it. */
export function PhaseBar(): JSX.Element | null {
  const job = shownJob.value;
  if (!job) return null;
  return (
    <section class="phase-bar" aria-label={t('phase.title')}>
      <Steps job={job} />
      <KeyFinder />
    </section>
  );
}
