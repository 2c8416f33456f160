// A sample or a lesson is a folder named NN-id, with its files, README.md and README.zh.md.

import type { Language } from '../i18n/template.ts';

export interface Folder<Text> {
  /** The folder's name without its number, so that links and progress outlive a reordering. */
  readonly id: string;
  /** The path of its README.md, as the glob has it. */
  readonly readme: string;
  readonly text: Readonly<Record<Language, Text>>;
  /** By path within the folder. */
  readonly files: Readonly<Record<string, string>>;
}

/** Sorts the results of two globs into their folders, in order. */
export function foldersOf<Text>(readmes: Record<string, Text>, files: Record<string, string>): Folder<Text>[] {
  return Object.entries(readmes)
    .filter(([path]) => path.endsWith('/README.md'))
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([readme, en]) => {
      const folder = readme.slice(0, -'README.md'.length);
      const inside = Object.entries(files).filter(([path]) => path.startsWith(folder));
      return {
        id: folder.replace(/.*\/\d+-|\/$/g, ''),
        readme,
        text: { en, zh: readmes[`${folder}README.zh.md`] ?? en },
        files: Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length), text])),
      };
    });
}
