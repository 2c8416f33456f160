import type { Failure, JobReport, Run, TaskReport } from '#host';
import { t } from '../i18n/translate.ts';

export function tasksOf(job: JobReport): TaskReport[] {
  return [...job.maps, ...job.reduces];
}

export function taskName({ kind, index }: Pick<TaskReport, 'kind' | 'index'>): string {
  return t(`task.${kind}`, { index: String(index) });
}

export function jobName(job: JobReport, index: number): string {
  return t('task.job', { number: index + 1 }) + (job.name && ` · ${job.name}`);
}

/** One of Hadoop's own counters, by its enum constant. */
export function counterOf({ counters }: JobReport | TaskReport, name: string): number | undefined {
  return counters.find((counter) => counter.name === name)?.value;
}

export interface RunFailure {
  /** Null for the driver. */
  readonly task: TaskReport | null;
  readonly failure: Failure;
}

/** The first task that failed, since the driver's own exception then only says that the job did. */
export function failureOf(run: Run): RunFailure | null {
  const task = run.jobs.flatMap(tasksOf).find(({ failure }) => failure) ?? null;
  const failure = task?.failure ?? run.failure;
  return failure && { task, failure };
}
