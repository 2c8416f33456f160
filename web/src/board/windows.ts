// Which of the shown job's records are on the board: all of them, or in a large job a page of each task's.

import { computed, signal } from '@preact/signals';
import type { JobReport, TaskReport, TaskTrace, TraceWindow } from '#host';
import { WINDOW_TRACE } from '../run/run-settings.ts';
import { outcome } from '../run/runner.ts';
import { tasksOf } from '../run/tasks.ts';
import { type BoardNode, buildGraph, pathOf, type Stage } from './graph.ts';
import type { TaskNodes } from './layout.ts';
import { shownJob } from './shown-job.ts';

export const PAGE = 8;
/** More are slow to lay out, and too many to scroll through. */
const MAX_UNPAGED_RECORDS = 2000;

/** Values by task id, that are forgotten when another job is shown. */
function perTask<T>(): { get(task: TaskReport): T | undefined; set(task: TaskReport, value: T): void } {
  const stored = signal<{ readonly job: JobReport | undefined; readonly values: ReadonlyMap<number, T> } | null>(null);
  const values = computed(() => (stored.value?.job === shownJob.value ? stored.value?.values : undefined));
  return {
    get: (task) => values.value?.get(task.id),
    set(task, value) {
      stored.value = { job: shownJob.peek(), values: new Map(values.peek()).set(task.id, value) };
    },
  };
}

const replayedTraces = perTask<TaskTrace>();
const pageStarts = perTask<number>();

/** How many replays are under way. */
export const replays = signal(0);

export const isTracedWhole = computed(
  () => !shownJob.value || tasksOf(shownJob.value).every(({ trace }) => trace?.complete !== false),
);

export const isWindowed = computed(() => {
  const records = shownJob.value?.maps.reduce((sum, task) => sum + Math.max(recordCount(task), task.input.records), 0);
  return !isTracedWhole.value || (records ?? 0) > MAX_UNPAGED_RECORDS;
});

const tasks = computed(() =>
  (shownJob.value ? tasksOf(shownJob.value) : []).map((task) => ({
    ...task,
    trace: replayedTraces.get(task) ?? task.trace,
  })),
);

export const graph = computed(() => buildGraph(tasks.value));

/** The number by which windows count the node's record, if this is where that record begins. */
export function ordinalOf({ stage, task, record, merged, input }: BoardNode): number | undefined {
  if (stage === 'mapped' || stage === 'combined' || stage === 'recombined') return record?.id;
  return merged?.id ?? (task.trace?.records.length === 0 ? input?.index : undefined);
}

/** How many ordinals a task has. */
export function recordCount({ trace, input }: TaskReport): number {
  if (!trace || trace.records.length === 0) return input.records;
  const volumes = [...trace.spills.map(({ volume }) => volume), ...trace.combinerRuns.map(({ output }) => output)];
  return Math.max(
    volumes.reduce((sum, { records }) => sum + records, 0),
    (trace.records.at(-1)?.id ?? 0) + 1,
  );
}

export function pageStart(task: TaskReport): number {
  return pageStarts.get(task) ?? 0;
}

/** The page's records with their paths inside the task, and at most a page of them at each stage. */
function pageOf(task: TaskReport, nodes: readonly BoardNode[]): BoardNode[] {
  const first = pageStart(task);
  const onPage = pathOf(
    nodes.filter((node) => {
      const ordinal = ordinalOf(node) ?? -1;
      return first <= ordinal && ordinal < first + PAGE;
    }),
  );
  const counts = new Map<Stage, number>();
  return nodes.filter((node) => {
    if (!onPage.has(node)) return false;
    const count = (counts.get(node.stage) ?? 0) + 1;
    counts.set(node.stage, count);
    return count <= PAGE;
  });
}

export const taskNodes = computed((): TaskNodes[] =>
  tasks.value.map((task) => {
    const nodes = graph.value.tasks.get(task.id) ?? [];
    return { task, nodes: isWindowed.value ? pageOf(task, nodes) : nodes };
  }),
);

/** In One JVM mode tasks share state, so none can run again alone. */
export const canReplay = computed(() => outcome.value?.workspace.oneJvm === false);

/** Runs the task again and turns to the window that it traced. False if that is empty, or not wanted. */
export async function replay(
  task: TaskReport,
  from: Partial<TraceWindow>,
  isWanted = (_: TaskTrace): boolean => true,
): Promise<boolean> {
  const job = shownJob.peek();
  if (!canReplay.peek() || task.state === 'not-run') return false;
  const unwanted = new AbortController();
  const unsubscribe = shownJob.subscribe((shown) => shown !== job && unwanted.abort());
  replays.value++;
  try {
    const report = await outcome
      .peek()
      ?.run.replay(task.id, { first: 0, count: WINDOW_TRACE, ...from }, unwanted.signal);
    if (!report?.trace?.window.count || unwanted.signal.aborted || !isWanted(report.trace)) return false;
    replayedTraces.set(task, report.trace);
    pageStarts.set(task, report.trace.window.first);
    return true;
  } catch (error) {
    if (unwanted.signal.aborted) return false;
    throw error;
  } finally {
    replays.value--;
    unsubscribe();
  }
}

export function isTraced(task: TaskReport, first: number): boolean {
  const { trace } = task;
  if (!trace) return false;
  const end = Math.min(first + PAGE, recordCount(task));
  return trace.complete || (trace.window.first <= first && end <= trace.window.first + trace.window.count);
}

export async function turnTo(task: TaskReport, first: number): Promise<void> {
  // Paging backwards would otherwise replay at every step.
  const isBackwards = first < pageStart(task);
  const from = { first: isBackwards ? Math.max(0, first + PAGE - WINDOW_TRACE) : first };
  if (isTraced(task, first) || (await replay(task, from))) pageStarts.set(task, first);
}

/** Turns the node's task to a page that shows it. */
export function turnToNode(node: BoardNode): void {
  if (taskNodes.peek().some(({ nodes }) => nodes.includes(node))) return;
  const relatives = [node, ...pathOf([node])].filter(({ task }) => task.id === node.task.id);
  const ordinal = relatives.map(ordinalOf).find((found) => found !== undefined);
  if (ordinal !== undefined) pageStarts.set(node.task, ordinal);
}
