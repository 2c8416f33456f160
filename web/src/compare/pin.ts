import { signal } from '@preact/signals';
import type { Run } from '#host';

/** What is kept of a run to compare with: not its `replay`, which would keep all its segments alive. */
export type PinnedRun = Pick<Run, 'jobs' | 'files'>;

export const pinned = signal<PinnedRun | null>(null);
