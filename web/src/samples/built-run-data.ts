import type { Compilation, Run } from '#host';

/** What the engine made of a sample when the site was built, as JSON. */
export interface BuiltRunData {
  readonly compilation: Compilation;
  readonly run: Omit<Run, 'files' | 'timeline' | 'replay'>;
  /** The text of each file that it wrote, by path. */
  readonly files: Readonly<Record<string, string>>;
}
