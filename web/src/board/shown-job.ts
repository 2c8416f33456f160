import { computed, signal } from '@preact/signals';
import { outcome } from '../run/runner.ts';

/** Null until the user chooses one job of a chain. */
export const chosenJob = signal<number | null>(null);

/** The chosen job, or else the one that failed, or else the last. */
export const jobIndex = computed(() => {
  const jobs = outcome.value?.run.jobs ?? [];
  if (chosenJob.value !== null && jobs[chosenJob.value]) return chosenJob.value;
  const failed = jobs.findIndex(({ succeeded }) => !succeeded);
  return failed >= 0 ? failed : jobs.length - 1;
});

export const shownJob = computed(() => outcome.value?.run.jobs[jobIndex.value]);
