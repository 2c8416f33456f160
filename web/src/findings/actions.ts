// What a finding's buttons do.

import type { Finding, RunSettings } from '#host';
import { findKey, selectInputLine } from '../board/selection.ts';
import { chosenJob } from '../board/shown-job.ts';
import { Lines } from '../common/text-edits.ts';
import { pinned } from '../compare/pin.ts';
import { currentPanel } from '../details/current-panel.ts';
import { placeOf, showLine } from '../editor/navigation.ts';
import { editSource } from '../pickers/source-edits.ts';
import { getLab } from '../run/lab.ts';
import { settingsFor } from '../run/run-settings.ts';
import type { Outcome } from '../run/runner.ts';
import { fileAt } from '../workspace/store.ts';
import { textOf } from '../workspace/texts.ts';

export async function showOnBoard({ job, key, input }: Finding): Promise<void> {
  chosenJob.value = job;
  const place = input && placeOf(input);
  if (place) {
    showLine(place);
    selectInputLine(place);
  } else if (key !== null) await findKey(key);
}

/** Makes the finding's other run, and pins it. */
export async function showOtherRun({ job, otherRun }: Finding, { workspace, run }: Outcome): Promise<void> {
  const chosen = Object.entries({ ...otherRun, variedJob: job }).filter(([, value]) => value !== null);
  const { oneJvm = workspace.oneJvm, ...options }: RunSettings & { oneJvm?: boolean } = Object.fromEntries(chosen);
  const { jobs, files } = await getLab().run(
    { ...workspace, mainClass: run.mainClass, oneJvm },
    { ...settingsFor(workspace), ...options },
  );
  chosenJob.value = job;
  pinned.value = { jobs, files };
  currentPanel.value = 'compare';
}

export function applyFix({ range, text }: NonNullable<Finding['edit']>): void {
  const data = fileAt(range.file)?.data;
  const lines = new Lines((data && textOf(data)) ?? '');
  const edit = {
    start: lines.offsetOf(range.begin),
    end: lines.offsetOf(range.end),
    text: text.replaceAll('\n', lines.lineEnd),
  };
  editSource({ file: range.file, edits: [edit], focus: edit });
}
