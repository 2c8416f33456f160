import { computed, signal } from '@preact/signals';
import type { TaskTrace } from '#host';
import { attempt, inform } from '../common/notices.ts';
import { type FileLine, placeOf, showLine } from '../editor/navigation.ts';
import { type BoardNode, pathOf, routeThrough } from './graph.ts';
import { shownJob } from './shown-job.ts';
import { canReplay, graph, isTracedWhole, ordinalOf, replay, turnToNode } from './windows.ts';

/** Outlives a run, so that a record can be watched while the job is changed. */
export const selectedId = signal<string | null>(null);
export const selected = computed(() => graph.value.nodes.get(selectedId.value ?? ''));
/** All that the selected node came from and became. */
export const litNodes = computed(() => pathOf(selected.value ? [selected.value] : []));

/** In a large job the other side of the shuffle is seldom in the trace, so this replays that task. */
async function traceAcrossShuffle(node: BoardNode): Promise<void> {
  const job = shownJob.peek();
  const route = routeThrough(node);
  const [first, last] = [route[0], route.at(-1)];
  const sender = first?.merged && job?.maps[first.merged.map];
  const receiver = job?.reduces[last?.partition ?? -1];
  if (first?.merged && sender) {
    await replay(sender, { seek: { peer: first.task.index, position: first.merged.position } });
  } else if (last?.segmentPosition !== undefined && receiver) {
    await replay(receiver, { seek: { peer: last.task.index, position: last.segmentPosition } });
  }
}

/** A spill's first record sets off the one before, so it is numbered before what the combiner makes of that one. */
function firstIdOfSpill({ spills, combinerRuns }: TaskTrace, spill: number): number {
  const mapped = spills.slice(0, spill).map(({ volume }) => volume);
  const combined = combinerRuns
    .filter((run) => run.spill !== null && run.spill < spill - 1)
    .map(({ output }) => output);
  return [...mapped, ...combined].reduce((sum, { records }) => sum + records, 0);
}

/**
 * A combiner's record is traced without the records that it stands for. Seeking its key finds the first that the mapper
 * wrote into that spill, which went into it unless the combiner changes or regroups keys.
 */
async function traceThroughCombiner(): Promise<void> {
  const node = selected.peek();
  const [first] = node ? routeThrough(node) : [];
  if (!first?.run || first.key === null || !first.task.trace) return;
  const leadsThere = ({ records }: TaskTrace): boolean => records.some(({ id }) => id === first.record?.id);
  await replay(
    first.task,
    { first: firstIdOfSpill(first.task.trace, first.run.spill ?? 0), seek: { key: first.key } },
    leadsThere,
  );
}

async function reveal(node: BoardNode): Promise<void> {
  if (!isTracedWhole.peek()) {
    await traceAcrossShuffle(node);
    await traceThroughCombiner();
  }
  const now = selected.peek();
  if (now?.id !== node.id) return;
  const route = routeThrough(now);
  for (const step of [...route, now]) turnToNode(step);
  const source = now.output?.source ?? route.find(({ record }) => record)?.record?.source;
  for (const reported of [route[0]?.input, source]) {
    const place = reported && placeOf(reported);
    if (place) showLine(place);
  }
}

/** Also brings its path into view, on the board and in the editors. */
export function select(node: BoardNode | undefined): void {
  selectedId.value = node?.id ?? null;
  if (node) attempt(() => reveal(node));
}

export function selectInputLine({ path, line }: FileLine): void {
  const nodes = [...graph.peek().nodes.values()];
  const node = nodes.find(({ input }) => input?.line === line && placeOf(input)?.path === path);
  if (!node) return;
  selectedId.value = node.id;
  turnToNode(node);
}

/** Selects the first record with this key that a reducer got, or that a map-only job wrote. */
export async function findKey(key: string): Promise<void> {
  const job = shownJob.peek();
  if (!job) return;
  const [stage, tasks] = job.reduces.length > 0 ? ['merged', job.reduces] : ['output', job.maps];
  const traced = (): BoardNode | undefined =>
    [...graph.peek().nodes.values()].find((node) => node.stage === stage && node.key === key);
  for (const task of tasks) {
    if (traced() || shownJob.peek() !== job) break;
    if (task.trace?.complete === false) await replay(task, { seek: { key } });
  }
  const isSearchedWhole = canReplay.peek() || isTracedWhole.peek();
  if (traced()) select(traced());
  else if (shownJob.peek() === job) inform({ key: isSearchedWhole ? 'find.none' : 'find.untraced', values: { key } });
}

/** Selects the record at this place in a reducer's merged input. */
export async function selectMerged(reducer: number, id: number): Promise<void> {
  const task = shownJob.peek()?.reduces[reducer];
  if (!task) return;
  const traced = (): BoardNode | undefined =>
    graph
      .peek()
      .tasks.get(task.id)
      ?.find((node) => ordinalOf(node) === id);
  if (!traced()) await replay(task, { first: id });
  select(traced());
}
