// Checks each result of the open lesson, and remembers the lessons that were solved.

import { effect, signal } from '@preact/signals';
import { whileBusy } from '../common/activity.ts';
import { ignoringBlockedStorage } from '../common/preference.ts';
import { phoneView } from '../editor/navigation.ts';
import { getLab } from '../run/lab.ts';
import { isStale, outcome } from '../run/runner.ts';
import { failureOf } from '../run/tasks.ts';
import { opening } from '../workspace/store.ts';
import { checkAttempt, type Shortfall } from './check.ts';

/** A key for each lesson, so that two tabs cannot undo each other's progress. */
const SOLVED = 'shufflelab.solved.';
const FAILED: Shortfall = { message: { key: 'check.failed' } };

function storedSolved(): string[] {
  const keys = ignoringBlockedStorage(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(SOLVED)).map((key) => key.slice(SOLVED.length));
}

/** The ids of the lessons. */
export const solved = signal<ReadonlySet<string>>(new Set(storedSolved()));
/** Of the last result; null until the open lesson has one. */
export const verdict = signal<Shortfall | 'solved' | null>(null);

function addSolved(ids: readonly string[]): void {
  solved.value = new Set([...solved.peek(), ...ids]);
}

export function followLessons(): void {
  opening.subscribe(({ lesson }) => {
    phoneView.value = lesson ? 'lesson' : 'board';
  });
  addEventListener('storage', () => addSolved(storedSolved()));
  effect(() => {
    const { lesson } = opening.value;
    const result = outcome.value;
    // An endless loop would only keep the workers busy a second time.
    if (!lesson || !result || isStale.value || failureOf(result.run)?.failure.kind === 'out-of-steps') {
      verdict.value = lesson && (result || isStale.value) ? FAILED : null;
      return undefined;
    }
    const checking = new AbortController();
    void whileBusy(async () => {
      const shortfall = await checkAttempt(getLab(), lesson, result.workspace, checking.signal).catch(() => FAILED);
      if (checking.signal.aborted) return;
      verdict.value = shortfall ?? 'solved';
      if (shortfall) return;
      addSolved([lesson.id]);
      ignoringBlockedStorage(() => localStorage.setItem(SOLVED + lesson.id, 'true'));
    });
    return () => checking.abort();
  });
}
