// What the user is looking at, which a link keeps along with the workspace.

import { batch, signal } from '@preact/signals';
import type { LinkView } from '#host';
import { opening } from '../workspace/store.ts';
import { PHASES, type Phase } from './phases.ts';
import { selectedId } from './selection.ts';
import { chosenJob } from './shown-job.ts';

/** The phase that the board has been stepped to; null for the end of the job. */
export const phase = signal<Phase | null>(null);

export function currentView(): LinkView {
  const fields = { job: chosenJob.value, record: selectedId.value, step: phase.value };
  return Object.fromEntries(Object.entries(fields).flatMap(([name, value]) => (value === null ? [] : [[name, value]])));
}

export function setView({ job, record, step }: LinkView = {}): void {
  batch(() => {
    chosenJob.value = job === undefined ? null : Number(job);
    selectedId.value = record === undefined ? null : String(record);
    phase.value = PHASES.find((name) => name === step) ?? null;
  });
}

export function followOpenings(): void {
  opening.subscribe(({ view }) => setView(view));
}
