// What core/checks says. docs/findings.md explains each check.

import type { RunOptions, SourceLine, SourceRange } from './protocol.ts';

export interface Evidence {
  /** In English. */
  label: string;
  /** The user's own data or code; it may have several lines. */
  text: string;
  /** Follows the text, and is the part at fault. */
  marked: string;
}

/** How another run differs from the user's. Null leaves an option as it is, and `seed` is added to the run's. */
export type Variation = {
  [Name in
    | 'oneJvm'
    | 'splitBytes'
    | 'reducers'
    | 'combinerRuns'
    | 'tieOrder'
    | 'reuseObjects'
    | 'exactTextBytes'
    | 'seed']-?: RunOptions[Name] | null;
};

export interface Finding {
  /** Such as "grouping-not-adjacent". */
  check: string;
  /** A note is about something that may be meant, or explains a failure. */
  level: 'warning' | 'note';
  /** From 0; null if it is about the whole program. */
  job: number | null;
  /** Why, in English. */
  message: string;
  fix: string;
  source: SourceLine | null;
  evidence: Evidence[];
  input: { file: string; line: number | null } | null;
  /** A key of the job's shuffle that shows it. */
  key: string | null;
  /** A run that shows it, when put beside the user's. */
  otherRun: Variation | null;
  /** The fix, where it is mechanical. Its lines end in LF. */
  edit: { range: SourceRange; text: string } | null;
  /** What each input file need hold to show it. Empty if the input does not matter, or could not be made short. */
  smallestInput: { file: string; text: string }[];
}

export interface CheckResult {
  /** Warnings first. */
  findings: Finding[];
  /** How often the program was run to find them. */
  runs: number;
  /**
   * What the reruns covered: the `whole` input or a `sample` of it. They fell short if the program failed on the
   * sample, if the input is `too-large` and cannot be sampled, or if the program is `too-slow` to be run so often.
   */
  extent: 'whole' | 'sample' | 'sample-failed' | 'too-large' | 'too-slow';
  inputBytes: number;
  checkedBytes: number;
  /** Once true, only the smallest inputs are still to come. */
  hasAllFindings: boolean;
}
