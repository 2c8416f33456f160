import { createWorkspace, type Run, type Workspace } from '#host';
import { type Analysis, analysisOf } from '../run/analysis.ts';
import type { BuiltRunData } from './built-run-data.ts';
import { SAMPLES } from './samples.ts';

const BUILT_RUNS = import.meta.glob<BuiltRunData>('../../../samples/*/README.md', { query: '?run', import: 'default' });

/** Null unless the workspace is an unchanged sample. A run that cannot be fetched is no loss: the live one follows. */
export async function fetchBuiltRun(workspace: Workspace): Promise<{ analysis: Analysis; run: Run } | null> {
  const sample = SAMPLES.find((candidate) => candidate.workspace === workspace);
  const built = sample && (await BUILT_RUNS[sample.readme]?.().catch(() => null));
  if (!built) return null;
  return {
    analysis: await analysisOf(built.compilation, workspace),
    run: {
      ...built.run,
      files: createWorkspace(built.files).files,
      timeline: [],
      replay: () => Promise.reject(new Error('A built run is traced whole, so it has nothing to replay.')),
    },
  };
}
