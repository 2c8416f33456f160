// What stands between the workspace and a result, above the board.

import type { ComponentChildren, JSX } from 'preact';
import { CompileError, EngineError, MainClassError, type Run } from '#host';
import { baseName } from '../common/paths.ts';
import { VisibleText } from '../common/VisibleText.tsx';
import { LineLink } from '../editor/LineLink.tsx';
import { FailureCause } from '../findings/Findings.tsx';
import { translateEngineText } from '../i18n/engine-text.ts';
import { Sentence } from '../i18n/Sentence.tsx';
import { t } from '../i18n/translate.ts';
import { change } from '../workspace/store.ts';
import { editBindings } from './Bindings.tsx';
import { outcome, refusal, runOnRequest } from './runner.ts';
import { failureOf, type RunFailure, taskName } from './tasks.ts';

/** Later errors mostly follow from the first. */
const SHOWN_ERRORS = 20;
/** A runaway recursion has thousands. */
const SHOWN_FRAMES = 4;

function Problem({ title, children }: { readonly title: string; readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="banner problem-banner" role="alert">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

function Refusal({ error }: { readonly error: Error }): JSX.Element {
  if (error instanceof CompileError) {
    const { diagnostics } = error;
    return (
      <Problem
        title={t(diagnostics.every(({ unsupported }) => unsupported) ? 'problem.unsupported' : 'problem.compile')}
      >
        {diagnostics.slice(0, SHOWN_ERRORS).map(({ file, begin, message }, index) => (
          <p key={index}>
            <LineLink file={file} line={begin.line} /> {translateEngineText(message)}
          </p>
        ))}
      </Problem>
    );
  }
  if (error instanceof MainClassError) {
    if (error.candidates.length === 0) return <Problem title={t('problem.noMain')}>{t('problem.noMainHelp')}</Problem>;
    return (
      <Problem title={t('problem.severalMains')}>
        <p class="actions">
          {error.candidates.map((mainClass) => (
            <button key={mainClass} type="button" class="button" onClick={() => change({ mainClass })}>
              {mainClass}
            </button>
          ))}
        </p>
      </Problem>
    );
  }
  return (
    <Problem title={t(error instanceof EngineError ? `problem.engine.${error.fault}` : 'status.refused')}>
      <p>{error instanceof EngineError ? error.reason : error.message}</p>
      <button type="button" class="button" onClick={runOnRequest}>
        {t('problem.retry')}
      </button>
    </Problem>
  );
}

function FailureBanner({ task, failure }: RunFailure): JSX.Element {
  const { kind, message, causes, stack, input, key } = failure;
  const subject = task ? taskName(task) : t('task.driver');
  const frames = stack.filter(({ library }) => !library).slice(0, SHOWN_FRAMES);
  return (
    <Problem title={t(kind === 'out-of-steps' ? 'problem.endless' : 'problem.failed', { subject })}>
      {[message, ...causes].map((text, index) => (
        <p key={index}>
          {index > 0 && t('problem.cause')}{' '}
          <code>
            <VisibleText text={kind === 'exception' ? text : translateEngineText(text)} />
          </code>
        </p>
      ))}
      {frames.map(({ className, method, file, line }, index) => (
        <p key={index}>
          <LineLink file={file} line={line} />{' '}
          <Sentence message={{ key: 'problem.frame', values: { method: `${className}.${method}` } }} />
        </p>
      ))}
      {input && (
        <p>
          {input.file !== null && input.line !== null ? (
            <LineLink file={input.file} line={input.line} />
          ) : (
            t('problem.record', {
              number: input.index + 1,
              file: baseName(input.file ?? task?.split?.description ?? ''),
            })
          )}{' '}
          <Sentence message={{ key: 'problem.input', values: { text: input.value ?? '' } }} />
        </p>
      )}
      {key !== null && (
        <p>
          <Sentence message={{ key: 'problem.key', values: { key } }} />
        </p>
      )}
      <FailureCause />
    </Problem>
  );
}

function PathNotes({ run }: { readonly run: Run }): JSX.Element | null {
  const unbound = run.missingInputs.filter((path) => !run.automaticBindings.some((bound) => bound.path === path));
  const notes = [
    ...run.automaticBindings.map(({ path, target }) => ({ key: 'paths.bound', values: { path, target } }) as const),
    ...(failureOf(run) ? unbound : []).map((path) => ({ key: 'paths.missing', values: { path } }) as const),
  ];
  if (notes.length === 0) return null;
  return (
    <div class="banner">
      {notes.map((note) => (
        <p key={note.values.path}>
          <Sentence message={note} />{' '}
          <button type="button" class="link" onClick={editBindings}>
            {t('paths.change')}
          </button>
        </p>
      ))}
    </div>
  );
}

function RunProblems({ run }: { readonly run: Run }): JSX.Element {
  const failed = failureOf(run);
  return (
    <>
      {failed && <FailureBanner {...failed} />}
      {!failed && run.exitStatus !== 0 && <Problem title={t('problem.exit', { status: String(run.exitStatus) })} />}
      <PathNotes run={run} />
    </>
  );
}

export function Problems(): JSX.Element {
  const run = outcome.value?.run;
  return (
    <div class="problems">{refusal.value ? <Refusal error={refusal.value} /> : run && <RunProblems run={run} />}</div>
  );
}
