import { computed } from '@preact/signals';
import { type FileLine, placeOf, type ReportedLine } from '../editor/navigation.ts';
import { outcome, refusal } from '../run/runner.ts';
import { failureOf } from '../run/tasks.ts';
import { litNodes } from './selection.ts';

/** The editors' lines on the selected record's path, or else those of the run's failure. */
export const litLines = computed((): FileLine[] => {
  // The lines of an older text would be the wrong ones.
  if (refusal.value || !outcome.value) return [];
  const failure = failureOf(outcome.value.run)?.failure;
  const reported: (ReportedLine | null | undefined)[] =
    litNodes.value.size > 0
      ? Array.from(litNodes.value, ({ input, record, output }) => input ?? record?.source ?? output?.source)
      : [failure?.input, failure?.stack.find(({ library }) => !library)];
  const distinct = new Map(reported.flatMap((line) => (line ? [[`${line.file}:${line.line}`, line]] : [])));
  return [...distinct.values()].flatMap((line) => placeOf(line) ?? []);
});
