import { signal } from '@preact/signals';
import type { Lesson } from './course.ts';

/** Empty until `loadLessons` has fetched them. */
export const lessons = signal<readonly Lesson[]>([]);

export async function loadLessons(): Promise<readonly Lesson[]> {
  lessons.value = (await import('./course.ts')).COURSE;
  return lessons.peek();
}

export async function findLesson(id: unknown): Promise<Lesson | undefined> {
  return id === undefined ? undefined : (await loadLessons()).find((lesson) => lesson.id === id);
}
