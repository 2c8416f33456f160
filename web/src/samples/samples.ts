import { createWorkspace, type Workspace } from '#host';
import { type Folder, foldersOf } from './folders.ts';

interface Description {
  readonly title: string;
  readonly html: string;
}

export interface Sample extends Omit<Folder<Description>, 'files'> {
  readonly workspace: Workspace;
}

const FILES = import.meta.glob<string>(['../../../samples/*/*.java', '../../../samples/*/input/**'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const DESCRIPTIONS = import.meta.glob<Description>('../../../samples/*/README*.md', { import: 'default', eager: true });

export const SAMPLES: readonly Sample[] = foldersOf(DESCRIPTIONS, FILES).map(({ files, ...folder }) => ({
  ...folder,
  workspace: createWorkspace(files),
}));

export function findSample(id: string | null | undefined): Sample | undefined {
  return SAMPLES.find((sample) => sample.id === id);
}
