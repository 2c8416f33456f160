// The user's workspaces in IndexedDB. Summaries lie apart, so that listing them loads no files.

import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { isSource, sizeOf, type Workspace } from '#host';
import { baseName } from '../common/paths.ts';
import type { Opening } from './store.ts';

export interface Summary {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
  readonly lesson: string | undefined;
}

export interface SavedWork {
  readonly workspace: Workspace;
  readonly sample: string | undefined;
  readonly lesson: string | undefined;
  /** The paths of the files that were too large to keep. */
  readonly leftOut: readonly string[];
}

/** Each save rewrites every file. A larger one cannot be edited, so the user's own copy is still the same. */
const MAX_SAVED_FILE_BYTES = 8 * 1024 * 1024;
const SUMMARY = 'summary ';
const WORK = 'work ';

const store: UseStore = createStore('shufflelab', 'workspaces');

/** What the browser refused to store. It can be reopened for as long as this tab lasts. */
const refused = new Map<string, SavedWork>();

export function hasUnstoredWork(): boolean {
  return refused.size > 0;
}

export function summarize(id: string, { files }: Workspace, { lesson }: Opening): Summary {
  const name = baseName(files.find(({ path }) => isSource(path))?.path ?? '');
  return { id, name, savedAt: Date.now(), lesson: lesson?.id };
}

export async function saveWork(summary: Summary, workspace: Workspace, sample: string | undefined): Promise<void> {
  const { id, lesson } = summary;
  const isKept = ({ data }: Workspace['files'][number]): boolean =>
    data instanceof Uint8Array || sizeOf(data) <= MAX_SAVED_FILE_BYTES;
  const work: SavedWork = {
    workspace: { ...workspace, files: workspace.files.filter(isKept) },
    sample,
    lesson,
    leftOut: workspace.files.filter((file) => !isKept(file)).map(({ path }) => path),
  };
  try {
    await setMany(
      [
        [WORK + id, work],
        [SUMMARY + id, summary],
      ],
      store,
    );
    refused.delete(id);
  } catch (error) {
    refused.set(id, { ...work, workspace, leftOut: [] });
    throw error;
  }
}

export async function loadWork(id: string): Promise<SavedWork | undefined> {
  return refused.get(id) ?? get(WORK + id, store);
}

export async function deleteWork(id: string): Promise<void> {
  const wasRefused = refused.delete(id);
  try {
    await delMany([WORK + id, SUMMARY + id], store);
  } catch (error) {
    if (!wasRefused) throw error;
  }
}

/** The newest first. */
export async function listWork(): Promise<Summary[]> {
  const summaryKeys = (await keys<string>(store)).filter((key) => key.startsWith(SUMMARY));
  const summaries = await getMany<Summary>(summaryKeys, store);
  return summaries.flatMap((summary) => summary ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/** Makes this tab the only one that saves under an id. Gives a function that ends this, or null if another tab is. */
export function claimWork(id: string): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    // Locks exist only on secure origins; elsewhere every tab saves its own copy.
    if (!('locks' in navigator)) resolve(null);
    else {
      navigator.locks
        .request(`shufflelab ${id}`, { ifAvailable: true }, (lock) =>
          lock ? new Promise<void>((release) => resolve(release)) : resolve(null),
        )
        .catch(() => resolve(null));
    }
  });
}
