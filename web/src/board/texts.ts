// What the board writes in a node's box.

import { computed } from '@preact/signals';
import { type JobReport, type Shown, toWorkspacePath } from '#host';
import { baseName } from '../common/paths.ts';
import { outcome } from '../run/runner.ts';
import { textOf } from '../workspace/texts.ts';
import { type BoardNode, fileOf } from './graph.ts';
import { jobIndex, shownJob } from './shown-job.ts';

const SEPARATOR = 'mapreduce.output.textoutputformat.separator';
/** More than any row or tooltip has room for. */
const LONGEST_LINE = 1000;

function pairText(key: Shown, value: Shown, separator = ' '): string {
  return [key, value].filter((part) => part !== null).join(separator);
}

/** Its path in the job's output folder. */
export function fileName(job: JobReport, path: string): string {
  const folder = `${job.outputPath}/`;
  return path.startsWith(folder) ? path.slice(folder.length) : baseName(path);
}

/** The lines of the shown job's small text files, unless a later job wrote to the same folder. */
const outputLines = computed(() => {
  const run = outcome.value?.run;
  const isReplaced = run?.jobs
    .slice(jobIndex.value + 1)
    .some(({ outputPath }) => outputPath === shownJob.value?.outputPath);
  const files = new Map(isReplaced ? [] : run?.files.map(({ path, data }) => [path, data]));
  const lines = new Map<string, readonly string[] | undefined>();
  return (path: string): readonly string[] | undefined => {
    const data = files.get(toWorkspacePath(path));
    if (data && !lines.has(path)) lines.set(path, textOf(data)?.split('\n'));
    return lines.get(path);
  };
});

const separator = computed(() => shownJob.value?.settings.find(({ name }) => name === SEPARATOR)?.value ?? '\t');

/** The file's own line where that is at hand, since the trace shows fields where the file has `Total@1b6d3586`. */
function outputText(node: BoardNode): string {
  const traced = pairText(node.key, node.value, separator.value);
  const [file, line] = [fileOf(node), node.output?.line];
  const written = file && line && !traced.includes('\n') ? outputLines.value(file)?.[line - 1] : undefined;
  return written?.slice(0, LONGEST_LINE) ?? traced;
}

export function nodeText(node: BoardNode): string {
  if (node.output) return outputText(node);
  if (node.call) return `reduce(${node.key ?? ''})`;
  // A line's offset is no news.
  return node.input && node.key === String(node.input.offset) ? (node.value ?? '') : pairText(node.key, node.value);
}
