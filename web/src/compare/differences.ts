// What differs between two runs: their set-up and counters, their groups and their files.

import { diffArrays } from 'diff';
import { type FileData, type JobReport, sizeOf, type TaskReport } from '#host';
import { formatCount } from '../i18n/template.ts';
import { t } from '../i18n/translate.ts';
import { simpleName } from '../pickers/java/hadoop-names.ts';
import { taskName } from '../run/tasks.ts';
import { textOf } from '../workspace/texts.ts';
import type { PinnedRun } from './pin.ts';

/** Finding more changed lines than this would hold up the page. */
const MAX_CHANGED_LINES = 200;
/** The most bytes that are compared one by one on the page's thread. */
const MAX_COMPARED_BYTES = 4 * 1024 * 1024;

export interface ChangedFigure {
  readonly label: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export interface ChangedLine {
  readonly isAdded: boolean;
  readonly text: string;
}

export interface ChangedList {
  readonly title: string;
  /** Or why they are not listed. */
  readonly lines: readonly ChangedLine[] | 'many' | 'uncompared' | 'added' | 'removed';
}

function keysOf<K>(a: ReadonlyMap<K, unknown>, b: ReadonlyMap<K, unknown>): K[] {
  return [...new Set([...a.keys(), ...b.keys()])];
}

function figuresOf(job: JobReport | undefined): Map<string, string> {
  if (!job) return new Map();
  const { partitioner, sortComparator, combiner, groupingComparator } = job.classes;
  return new Map([
    [t('picker.maps'), formatCount(job.maps.length)],
    [t('picker.partitioner'), simpleName(partitioner)],
    [t('picker.sort'), sortComparator ? simpleName(sortComparator) : t('picker.sort.default')],
    [t('picker.combiner'), combiner ? simpleName(combiner) : t('picker.combiner.default')],
    [t('picker.grouping'), groupingComparator ? simpleName(groupingComparator) : t('picker.grouping.default')],
    [t('picker.reducers'), formatCount(job.reduces.length)],
    ...job.counters.map(({ label, value }) => [label, formatCount(value)] as const),
  ]);
}

export function changedFigures(pinned: JobReport | undefined, current: JobReport | undefined): ChangedFigure[] {
  const [before, after] = [figuresOf(pinned), figuresOf(current)];
  return keysOf(before, after)
    .map((label) => ({ label, before: before.get(label), after: after.get(label) }))
    .filter((figure) => figure.before !== figure.after);
}

function changedLines(before: string[], after: string[]): ChangedList['lines'] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES });
  const lines = changes?.flatMap(({ added, removed, value }) =>
    added || removed ? value.map((text) => ({ isAdded: added, text })) : [],
  );
  return lines ?? 'many';
}

function groupsOf(task: TaskReport | undefined): string[] {
  return task?.trace?.calls.map(({ key, records }) => `reduce(${key ?? ''}) ×${records}`) ?? [];
}

/** Leaves out reducers that were traced only in part; their counters still tell. */
export function changedGroups(pinned: JobReport | undefined, current: JobReport | undefined): ChangedList[] {
  const [before = [], after = []] = [pinned?.reduces, current?.reduces];
  return (before.length > after.length ? before : after)
    .filter(({ index }) => before[index]?.trace?.complete !== false && after[index]?.trace?.complete !== false)
    .map((task) => ({
      title: t('compare.groups', { task: taskName(task) }),
      lines: changedLines(groupsOf(before[task.index]), groupsOf(after[task.index])),
    }))
    .filter(({ lines }) => lines.length > 0);
}

const NOTHING = new Uint8Array();

function changedContent(before: FileData = NOTHING, after: FileData = NOTHING): ChangedList['lines'] {
  const [oldLines, newLines] = [before, after].map(
    (data) => textOf(data)?.match(/[^\n]*\n|[^\n]+/g) ?? (sizeOf(data) ? null : []),
  );
  if (oldLines && newLines) return changedLines(oldLines, newLines);
  if (sizeOf(before) !== sizeOf(after)) return 'many';
  if (before instanceof Blob || after instanceof Blob || before.length > MAX_COMPARED_BYTES) return 'uncompared';
  return before.every((byte, index) => byte === after[index]) ? [] : 'many';
}

export function changedFiles(pinned: PinnedRun, current: PinnedRun): ChangedList[] {
  const byPath = ({ files }: PinnedRun): Map<string, FileData> => new Map(files.map(({ path, data }) => [path, data]));
  const [before, after] = [byPath(pinned), byPath(current)];
  return keysOf(before, after).flatMap((path): ChangedList[] => {
    const lines = changedContent(before.get(path), after.get(path));
    if (lines.length > 0) return [{ title: path, lines }];
    return before.has(path) === after.has(path) ? [] : [{ title: path, lines: after.has(path) ? 'added' : 'removed' }];
  });
}
