// Carries a picker's choice into the source, as one edit.

import { computed, signal } from '@preact/signals';
import type { FileData } from '#host';
import { jobIndex, shownJob } from '../board/shown-job.ts';
import { attempt } from '../common/notices.ts';
import { applyEdits, Lines } from '../common/text-edits.ts';
import { type FileLine, showLine } from '../editor/navigation.ts';
import { t } from '../i18n/translate.ts';
import { analyse, analysis } from '../run/analysis.ts';
import { runWithoutDelay } from '../run/runner.ts';
import { fileAt, setText, workspace } from '../workspace/store.ts';
import { textOf } from '../workspace/texts.ts';
import type { SourceChange } from './java/driver-edit.ts';
import { JobPickers, type ShownJob } from './java/job-pickers.ts';

/** Enough keys to suggest ranges and fields. */
const SAMPLE_KEYS = 500;

interface PickerEdit extends FileLine {
  readonly before: string;
  readonly after: FileData;
}

const lastEdit = signal<PickerEdit | null>(null);

/** A picker's edit, for as long as nothing else has changed its file. */
export const undoableEdit = computed(() => {
  const edit = lastEdit.value;
  return edit && fileAt(edit.path)?.data === edit.after ? edit : null;
});

const clues = computed((): ShownJob | undefined => {
  const job = shownJob.value;
  if (!job) return undefined;
  const records = job.maps.flatMap(({ trace }) => trace?.records.slice(0, SAMPLE_KEYS) ?? []);
  return {
    index: jobIndex.value,
    mapper: job.classes.mapper,
    submittedAt: job.source ? [job.source] : [],
    keyClass: job.classes.mapOutputKey,
    valueClass: job.classes.mapOutputValue,
    keys: records.slice(0, SAMPLE_KEYS).flatMap(({ key }) => key ?? []),
  };
});

/** Undefined while no driver is known. */
export const jobPickers = computed(() =>
  analysis.value ? JobPickers.of(analysis.value.program, clues.value) : undefined,
);

export function editSource({ file: path, edits, focus }: SourceChange): void {
  const data = fileAt(path)?.data;
  const before = data && textOf(data);
  if (!before) throw new Error(t('picker.notText', { path }));
  const text = applyEdits(before, edits);
  if (!focus || text === before) return;
  const upToFocus = applyEdits(
    before.slice(0, focus.start),
    edits.filter(({ start }) => start < focus.start),
  );
  const { line } = new Lines(text).positionOf(upToFocus.length + Math.max(0, focus.text.search(/\S/)));
  lastEdit.value = { path, line, before, after: setText(path, text) };
  showLine({ path, line });
  runWithoutDelay();
}

type MakeChange = (pickers: JobPickers) => SourceChange | undefined;

/** The outline must be of the very text that is edited, so typing in the meantime means compiling again. */
async function editCurrentSource(make: MakeChange): Promise<void> {
  const current = workspace.peek();
  const { program } = await analyse(current);
  if (current !== workspace.peek()) return editCurrentSource(make);
  const pickers = JobPickers.of(program, clues.peek());
  const change = pickers && make(pickers);
  if (change) editSource(change);
  await analyse(workspace.peek());
}

let queue: Promise<unknown> = Promise.resolve();

/** Calls `onDone` once the pickers show the result. */
export function editJob(make: MakeChange, onDone: () => void): void {
  const edit = queue.then(() => editCurrentSource(make)).finally(onDone);
  queue = edit.catch(() => {});
  attempt(() => edit);
}

export function undoEdit(): void {
  const edit = undoableEdit.peek();
  if (!edit) return;
  setText(edit.path, edit.before);
  runWithoutDelay();
}
