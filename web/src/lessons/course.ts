// Every folder of samples/lessons. This module is loaded on first use.

import { type Folder, foldersOf } from '../samples/folders.ts';
import { type Exercise, readExercise } from './exercise.ts';
import type { LessonText } from './lesson-text.ts';

export interface Lesson extends Exercise, Pick<Folder<LessonText>, 'id' | 'text'> {}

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

export const COURSE: readonly Lesson[] = foldersOf(TEXTS, FILES).map(({ id, text, files }) => ({
  ...readExercise(files),
  id,
  text,
}));
