// Hadoop has no setting for the number of map tasks: it follows from the split size. So the picker adds a helper.

import type { SourceRange } from '#host';
import { DriverEdit, type SourceChange, type Use } from './driver-edit.ts';
import { type Api, mapred, mapreduce } from './hadoop-names.ts';
import type { JobSite } from './job-site.ts';
import type { Program } from './program.ts';

const HELPER = 'setMapTasks';
const COMMENT = '/** Searches for the smallest split size that cuts the input into at most this many map tasks. */';

function newApiHelper(use: Use): string {
  const files = use(mapreduce('lib.input.FileInputFormat'));
  return `
${COMMENT}
private static void ${HELPER}(${use(mapreduce('Job'))} job, int tasks) {
  try {
    ${use(mapreduce('InputFormat'))}<?, ?> format =
        ${use('org.apache.hadoop.util.ReflectionUtils')}.newInstance(job.getInputFormatClass(), job.getConfiguration());
    long low = 1, high = 1;
    for (${use(mapreduce('InputSplit'))} split : format.getSplits(job)) high += split.getLength();
    while (true) {
      long size = (low + high) / 2;
      ${files}.setMinInputSplitSize(job, size);
      ${files}.setMaxInputSplitSize(job, size);
      if (low == high) return;
      if (format.getSplits(job).size() <= tasks) high = size;
      else low = size + 1;
    }
  } catch (${use('java.io.IOException')} | ClassNotFoundException | InterruptedException e) {
    throw new IllegalStateException(e);
  }
}`;
}

function oldApiHelper(use: Use): string {
  return `
${COMMENT}
private static void ${HELPER}(${use(mapred('JobConf'))} conf, int tasks) {
  // A cluster follows this hint. Local mode ignores it and cuts at the block size.
  conf.setNumMapTasks(tasks);
  conf.setBoolean("fs.file.impl.disable.cache", true);
  try {
    long low = 1, high = 1;
    for (${use(mapred('InputSplit'))} split : conf.getInputFormat().getSplits(conf, 1)) high += split.getLength();
    while (true) {
      long size = (low + high) / 2;
      conf.setLong("fs.local.block.size", size);
      if (low == high) return;
      if (conf.getInputFormat().getSplits(conf, 1).length <= tasks) high = size;
      else low = size + 1;
    }
  } catch (${use('java.io.IOException')} e) {
    throw new IllegalStateException(e);
  }
}`;
}

const HELPERS: Record<Api, { readonly parameter: string; readonly write: (use: Use) => string }> = {
  new: { parameter: mapreduce('Job'), write: newApiHelper },
  old: { parameter: mapred('JobConf'), write: oldApiHelper },
};

/** The count in the site's call of the helper. The outline lists only library calls, so this reads the text. */
function countRange(program: Program, site: JobSite): SourceRange | undefined {
  const { file, begin } = site.setters[0].range;
  const lines = program.linesOf(file);
  const start = lines.offsetOf(begin);
  const lastLine = site.submission?.range.end.line ?? site.last.statement.end.line + 1;
  const text = lines.text.slice(start, lines.offsetOf({ line: lastLine + 1, column: 1 }));
  const calls = text.matchAll(new RegExp(String.raw`(?<!//.*)\b${HELPER}\((.+?), *(\d+)\);`, 'dg'));
  const count = Array.from(calls).findLast((call) => call[1] === site.receiver)?.indices?.[2];
  return count && { file, begin: lines.positionOf(start + count[0]), end: lines.positionOf(start + count[1]) };
}

export function requestedMapTasks(program: Program, site: JobSite): number | undefined {
  const range = countRange(program, site);
  return range && Number(program.textOf(range));
}

export function setMapTasks(program: Program, site: JobSite, tasks: number): SourceChange {
  const edit = new DriverEdit(program, site);
  const range = countRange(program, site);
  if (range) edit.replace(range, String(tasks));
  else edit.addStatement(`${HELPER}(${site.receiver}, ${tasks});`);
  const { parameter, write } = HELPERS[site.api];
  const isDeclared = edit.host.methods.some(({ name, parameters }) => name === HELPER && parameters[0] === parameter);
  if (!isDeclared) edit.addMember(write(edit.use));
  return edit.finish();
}
