import type { JobReport } from '#host';
import type { Stage } from './graph.ts';

export const PHASES = ['read', 'map', 'partition', 'sort', 'combine', 'shuffle', 'merge', 'group', 'reduce'] as const;
export type Phase = (typeof PHASES)[number];

const FIRST_PHASE: Record<Stage, Phase> = {
  input: 'read',
  mapped: 'map',
  sorted: 'sort',
  combineCall: 'combine',
  combined: 'combine',
  spillsMerged: 'combine',
  recombineCall: 'combine',
  recombined: 'combine',
  merged: 'shuffle',
  reduceCall: 'group',
  output: 'reduce',
};

export function phasesOf(job: JobReport): readonly Phase[] {
  if (job.reduces.length === 0) return ['read', 'map'];
  return PHASES.filter((phase) => phase !== 'combine' || job.classes.combiner !== null);
}

/** A null `now` is the end of the job. */
export function hasReached(now: Phase | null, phase: Phase): boolean {
  return now === null || PHASES.indexOf(now) >= PHASES.indexOf(phase);
}

export function isVisible(now: Phase | null, stage: Stage): boolean {
  return hasReached(now, FIRST_PHASE[stage]);
}

/** A job's last phase is its end, and so is a phase that it lacks. */
export function phaseIn(job: JobReport, wanted: Phase | null): Phase | null {
  return wanted !== null && phasesOf(job).slice(0, -1).includes(wanted) ? wanted : null;
}
