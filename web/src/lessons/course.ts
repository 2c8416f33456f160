// Every folder of samples/lessons. This module is loaded on first use.

import type { Language } from '../i18n/template.ts';
import { type Exercise, readExercise } from './exercise.ts';
import type { LessonText } from './lesson-text.ts';

export interface Lesson extends Exercise {
  /** The folder's name without its number, so that links and progress outlive a reordering. */
  readonly id: string;
  readonly text: Readonly<Record<Language, LessonText>>;
}

const FILES = import.meta.glob<string>(['./*/**', '!**/README*.md', '!**/result.json'], {
  base: '../../../samples/lessons',
  query: '?raw',
  import: 'default',
  eager: true,
});
const TEXTS = import.meta.glob<LessonText>('./*/README*.md', {
  base: '../../../samples/lessons',
  query: '?lesson',
  import: 'default',
  eager: true,
});

export const COURSE: readonly Lesson[] = Object.entries(TEXTS)
  .filter(([path]) => path.endsWith('/README.md'))
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([readme, en]) => {
    const folder = readme.slice(0, -'README.md'.length);
    const files = Object.entries(FILES).filter(([path]) => path.startsWith(folder));
    return {
      ...readExercise(Object.fromEntries(files.map(([path, text]) => [path.slice(folder.length), text]))),
      id: folder.replace(/^\.\/\d+-|\/$/g, ''),
      text: { en, zh: TEXTS[`${folder}README.zh.md`] ?? en },
    };
  });
