// Checks each run once it is drawn. Any change of the workspace cancels that.

import { computed, signal } from '@preact/signals';
import { type CheckResult, messageOf } from '#host';
import { whileBusy } from '../common/activity.ts';
import { nextPaint } from '../common/paint.ts';
import { getLab } from '../run/lab.ts';
import { settingsFor } from '../run/run-settings.ts';
import { type Outcome, outcome, runState } from '../run/runner.ts';
import { workspace } from '../workspace/store.ts';

/** What the checks found of one outcome, or why they could not be made. */
interface Checked {
  readonly of: Outcome;
  readonly result: CheckResult | string;
}

const checked = signal<Checked | null>(null);

/** Null until the shown run has been checked. */
export const checkResult = computed(() =>
  checked.value?.of === outcome.value ? (checked.value?.result ?? null) : null,
);

/** What explains a failure is there at once. */
export const findings = computed(() => {
  const result = checkResult.value;
  return result !== null && typeof result !== 'string' ? result.findings : (outcome.value?.run.report.findings ?? []);
});

/** The shown run, while it is that of the workspace as it stands. */
export const currentOutcome = computed(() =>
  runState.value === 'settled' && outcome.value?.workspace === workspace.value ? outcome.value : null,
);

async function check(of: Outcome, cancelled: AbortSignal): Promise<void> {
  const show = (result: Checked['result']): void => {
    if (!cancelled.aborted) checked.value = { of, result };
  };
  await nextPaint();
  const { fallbackInput } = settingsFor(of.workspace);
  const settings = { fallbackInput, signal: cancelled, after: of.run, onFindings: show };
  show(
    await getLab()
      .check({ ...of.workspace, mainClass: of.run.mainClass }, settings)
      .catch(messageOf),
  );
}

export function checkEachRun(): void {
  let current = new AbortController();
  currentOutcome.subscribe((next) => {
    current.abort();
    current = new AbortController();
    const { signal: cancelled } = current;
    if (next && next.run.jobs.length > 0) void whileBusy(() => check(next, cancelled));
  });
}
