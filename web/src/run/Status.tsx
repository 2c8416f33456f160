import type { JSX } from 'preact';
import { CompileError, type Run } from '#host';
import { shownJob } from '../board/shown-job.ts';
import { Icon } from '../common/Icon.tsx';
import { Spinner } from '../common/Spinner.tsx';
import { t } from '../i18n/translate.ts';
import './run.css';
import { hasSettledOnce, isBusy, outcome, progress, refusal, runOnRequest, runState, stopRun } from './runner.ts';
import { failureOf } from './tasks.ts';

function Verdict({ isGood, text }: { readonly isGood: boolean; readonly text: string }): JSX.Element {
  return (
    <span class={isGood ? 'good' : 'problem'}>
      <Icon name={isGood ? 'done' : 'alert'} /> <span>{text}</span>
    </span>
  );
}

function RunSummary({ run }: { readonly run: Run }): JSX.Element {
  const job = shownJob.value;
  if (failureOf(run) || job?.succeeded === false) return <Verdict isGood={false} text={t('status.failed')} />;
  if (!job) return <Verdict isGood={false} text={t('status.noJob')} />;
  const records = job.maps.reduce((sum, { input }) => sum + input.records, 0);
  return <Verdict isGood text={t('status.done', { records, maps: job.maps.length, reducers: job.reduces.length })} />;
}

function Summary(): JSX.Element {
  const error = refusal.value;
  const state = runState.value;
  if (progress.value) return <>{t('status.running')}</>;
  if (state === 'on-request' || state === 'stopped') return <>{t(`status.${state}`)}</>;
  if (error instanceof CompileError) {
    return <Verdict isGood={false} text={t('status.errors', { count: error.diagnostics.length })} />;
  }
  if (error) return <Verdict isGood={false} text={t('status.refused')} />;
  if (!outcome.value) return <>{t(hasSettledOnce.value ? 'status.loading' : 'status.engine')}</>;
  return <RunSummary run={outcome.value.run} />;
}

/** How the run went or how far it is, with the button that starts or stops a long one. */
export function Status(): JSX.Element {
  const state = runState.value;
  const { maps, mapsDone = 0, reduces = 0, reducesDone = 0, fraction } = progress.value ?? {};
  return (
    <div class="status">
      {outcome.value?.isBuilt && isBusy.value && <Spinner label={t('status.engine')} />}
      <span role="status">
        <Summary />
      </span>
      {progress.value && (
        <>
          <progress aria-label={t('status.progress')} {...(maps ? { value: fraction } : {})} />
          {maps ? <span>{t('status.tasks', { done: mapsDone + reducesDone, count: maps + reduces })}</span> : null}
          <button type="button" class="button" onClick={stopRun}>
            {t('status.stop')}
          </button>
        </>
      )}
      {(state === 'on-request' || state === 'stopped') && (
        <button type="button" class="button primary" onClick={runOnRequest}>
          {t('status.run')}
        </button>
      )}
    </div>
  );
}
