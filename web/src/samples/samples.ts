// A sample is a folder of samples/: NN-id/ with its Java, input/, README.md and README.zh.md.

import { createWorkspace, type Workspace } from '#host';
import type { Language } from '../i18n/template.ts';

export interface Description {
  readonly title: string;
  readonly html: string;
}

export interface Sample {
  /** The folder's name without its number, so that links outlive a reordering. */
  readonly id: string;
  readonly workspace: Workspace;
  readonly description: Readonly<Record<Language, Description>>;
}

const FILES = import.meta.glob<string>(['../../../samples/*/*.java', '../../../samples/*/input/**'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const DESCRIPTIONS = import.meta.glob<Description>('../../../samples/*/README*.md', { import: 'default', eager: true });

function sampleIn(folder: string, english: Description): Sample {
  const files = Object.entries(FILES).filter(([path]) => path.startsWith(folder));
  return {
    id: folder.replace(/.*\/\d+-|\/$/g, ''),
    workspace: createWorkspace(Object.fromEntries(files.map(([path, text]) => [path.slice(folder.length), text]))),
    description: { en: english, zh: DESCRIPTIONS[`${folder}README.zh.md`] ?? english },
  };
}

export const SAMPLES: readonly Sample[] = Object.entries(DESCRIPTIONS)
  .filter(([path]) => path.endsWith('/README.md'))
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([path, english]) => sampleIn(path.slice(0, -'README.md'.length), english));

export function findSample(id: string | null | undefined): Sample | undefined {
  return SAMPLES.find((sample) => sample.id === id);
}
