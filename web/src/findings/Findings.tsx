import type { JSX } from 'preact';
import type { CheckResult, Finding } from '#host';
import { Icon } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { baseName } from '../common/paths.ts';
import { VisibleText } from '../common/VisibleText.tsx';
import { currentPanel } from '../details/current-panel.ts';
import { LineLink } from '../editor/LineLink.tsx';
import { translateEngineText } from '../i18n/engine-text.ts';
import { t } from '../i18n/translate.ts';
import { outcome } from '../run/runner.ts';
import { applyFix, showOnBoard, showOtherRun } from './actions.ts';
import { checkResult, currentOutcome, findings } from './checks.ts';
import './findings.css';

function Row({ label, text, marked = '' }: { label: string; text: string; marked?: string }): JSX.Element {
  return (
    <>
      <dt>{label}</dt>
      <dd class="mono">
        {text === '' && marked === '' && <span class="muted">{t('findings.noLine')}</span>}
        {text.split(/\r?\n/).map((line, index) => (
          <span key={index}>
            {index > 0 && <br />}
            {marked === '' ? <VisibleText text={line} /> : line}
          </span>
        ))}
        {marked !== '' && <mark>{marked}</mark>}
      </dd>
    </>
  );
}

function Actions({ finding }: { readonly finding: Finding }): JSX.Element | null {
  const shown = currentOutcome.value;
  if (!shown) return null;
  const { key, input, otherRun, edit } = finding;
  return (
    <>
      {(key !== null || input) && (
        <button type="button" class="button" onClick={() => attempt(() => showOnBoard(finding))}>
          {t('findings.onBoard')}
        </button>
      )}
      {otherRun && (
        <button type="button" class="button" onClick={() => attempt(() => showOtherRun(finding, shown))}>
          {t('findings.otherRun')}
        </button>
      )}
      {edit && (
        <button
          type="button"
          class="button"
          title={edit.text.trim()}
          onClick={() => attempt(async () => applyFix(edit))}
        >
          {t('findings.applyFix')}
        </button>
      )}
    </>
  );
}

function Card({ finding }: { readonly finding: Finding }): JSX.Element {
  const { check, level, job, message, fix, source, input, evidence, smallestInput } = finding;
  const isChain = (outcome.value?.run.jobs.length ?? 0) > 1;
  return (
    <article class={`finding ${level}`} aria-label={check}>
      <h3>
        <span class="level">{t(`findings.${level}`)}</span> {translateEngineText(message)}
      </h3>
      <p class="finding-places">
        {source && <LineLink file={source.file} line={source.line} />}
        {input?.line && <LineLink file={input.file} line={input.line} />}
        {isChain && job !== null && <span>{t('task.job', { number: job + 1 })}</span>}
        <code class="muted">{check}</code>
        <Actions finding={finding} />
      </p>
      <dl>
        {evidence.map(({ label, text, marked }, index) => (
          <Row key={index} label={translateEngineText(label)} text={text} marked={marked} />
        ))}
        {smallestInput
          .filter(({ text }) => text !== '')
          .map(({ file, text }) => (
            <Row
              key={file}
              label={t('findings.smallest', { file: baseName(file) })}
              text={text.replace(/\r?\n$/, '')}
            />
          ))}
      </dl>
      <p>
        <strong>{t('findings.fix')}</strong> {translateEngineText(fix)}
      </p>
    </article>
  );
}

function summaryOf({ findings: found, runs, extent, inputBytes, checkedBytes }: CheckResult): string {
  const hasFailed = outcome.value?.run.jobs.some(({ succeeded }) => !succeeded);
  if (hasFailed) return t('findings.failed');
  const bytes = { inputBytes, checkedBytes };
  if (extent === 'sample-failed' || extent === 'too-large') return t(`findings.${extent}`, bytes);
  const verdict = t(found.length > 0 ? 'findings.runs' : 'findings.none', { runs });
  return extent === 'whole' ? verdict : `${verdict} ${t(`findings.${extent}`, bytes)}`;
}

function summary(): string {
  const result = checkResult.value;
  if (typeof result === 'string') return t('findings.broken', { reason: result });
  if (result) return summaryOf(result);
  return t(currentOutcome.value?.run.jobs.length ? 'findings.checking' : 'findings.waiting');
}

export function Findings(): JSX.Element {
  return (
    <div class="findings">
      {findings.value.map((finding, index) => (
        <Card key={index} finding={finding} />
      ))}
      <p class="muted">{summary()}</p>
    </div>
  );
}

export function findingsLabel(): string {
  return t('findings.title') + (findings.value.length > 0 ? ` (${findings.value.length})` : '');
}

/** Leads to the panel from the status line, so that a warning is not missed behind a finished job. */
export function WarningCount(): JSX.Element | null {
  const count = findings.value.filter(({ level }) => level === 'warning').length;
  const open = (): void => {
    currentPanel.value = 'findings';
  };
  if (count === 0) return null;
  return (
    <button type="button" class="link problem warning-count" onClick={open}>
      <Icon name="alert" /> {t('findings.count', { count })}
    </button>
  );
}

/** For the banner of a failed run. */
export function FailureCause(): JSX.Element | null {
  const [cause] = findings.value.filter(({ job }) => job === null || !outcome.value?.run.jobs[job]?.succeeded);
  if (!cause) return null;
  return (
    <p>
      {cause.input?.line && <LineLink file={cause.input.file} line={cause.input.line} />}{' '}
      <strong>{translateEngineText(cause.message)}</strong> {translateEngineText(cause.fix)}
    </p>
  );
}
