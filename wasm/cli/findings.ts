// Findings, as text for a terminal.

import type { CheckResult, Finding } from '#host/node';
import { shortPath, sourceLine } from './explain.ts';
import type { Sources } from './sources.ts';
import { count } from './terminal.ts';

function inputPlaceOf({ input }: Finding): string | null {
  return input && shortPath(input.file) + (input.line === null ? '' : `:${input.line}`);
}

/** Below a failure, whose own lines have been shown. */
export function explainCause(finding: Finding): string {
  const place = inputPlaceOf(finding) ?? (finding.source && `${finding.source.file}:${finding.source.line}`);
  return `${place ? `${place}: ` : ''}${finding.message}\n  Fix: ${finding.fix}`;
}

export function explainFinding(finding: Finding, sources: Sources, jobCount: number): string {
  const { check, level, job, message, fix, source, evidence, smallestInput } = finding;
  const inputPlace = inputPlaceOf(finding);
  const rows = [
    ...(job !== null && jobCount > 1 ? [{ label: 'Job', text: String(job + 1) }] : []),
    ...(inputPlace ? [{ label: 'Input', text: inputPlace }] : []),
    ...evidence.map(({ label, text, marked }) => ({
      label,
      text: (text && marked ? `${text}[${marked}]` : text + marked) || '(no such line)',
    })),
    ...smallestInput
      .filter(({ text }) => text !== '')
      .map(({ file, text }) => ({ label: `Smallest ${shortPath(file)}`, text: text.replace(/\r?\n$/, '') })),
  ];
  const width = Math.max(...rows.map(({ label }) => label.length));
  const code = source && sourceLine(sources, source.file, source.line)?.trim();
  return [
    `${source ? `${source.file}:${source.line}: ` : ''}${level}: ${message} [${check}]`,
    ...(code ? [`      ${code}`] : []),
    ...rows.flatMap(({ label, text }) =>
      text.split(/\r?\n/).map((line, index) => `  ${(index === 0 ? `${label}:` : '').padEnd(width + 2)}${line}`),
    ),
    `  Fix: ${fix}`,
  ].join('\n');
}

export function summarize({ findings, runs, extent, inputBytes, checkedBytes }: CheckResult): string {
  const warnings = findings.filter(({ level }) => level === 'warning').length;
  const found =
    findings.length > 0
      ? `${count(warnings, 'warning')} and ${count(findings.length - warnings, 'note')}`
      : 'No difference';
  const verdict = `${found} in ${count(runs, 'run')}`;
  const sample = `a sample of the input (${checkedBytes.toLocaleString('en')} of ${inputBytes.toLocaleString('en')} bytes)`;
  return {
    whole: `${verdict}.`,
    sample: `${verdict}, on ${sample}.`,
    'sample-failed': `Not all checks were made: the program fails on ${sample}. Check it on a smaller input.`,
    'too-large': 'No checks were made: the input is large and not plain text, so it cannot be sampled.',
    'too-slow': `${verdict}. Not all checks were made, as the program takes too long.`,
  }[extent];
}
