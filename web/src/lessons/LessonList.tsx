import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { language, t } from '../i18n/translate.ts';
import { resumeLesson } from '../workspace/session.ts';
import { opening } from '../workspace/store.ts';
import type { Lesson } from './course.ts';
import { lessons, loadLessons } from './lessons.ts';
import { solved } from './progress.ts';

/** The header's button, and the list that it opens. */
export function LessonList(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const show = (): void => attempt(() => loadLessons().then(() => setOpen(true)));
  const choose = (event: MouseEvent, lesson: Lesson): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setOpen(false);
    attempt(() => resumeLesson(lesson));
  };
  const isSolved = ({ id }: Lesson): boolean => solved.value.has(id);
  return (
    <>
      <button type="button" class="button" onClick={show}>
        {t('lesson.list')}
      </button>
      {isOpen && (
        <Dialog title={t('lesson.list')} onClose={() => setOpen(false)}>
          <p class="muted">
            {t('lesson.progress', { solved: lessons.value.filter(isSolved).length, count: lessons.value.length })}
          </p>
          <ol class="lesson-list">
            {lessons.value.map((lesson) => (
              <li key={lesson.id}>
                <a
                  href={`#lesson=${lesson.id}`}
                  aria-current={lesson === opening.value.lesson ? 'page' : undefined}
                  onClick={(event) => choose(event, lesson)}
                >
                  <span>{lesson.text[language.value].title}</span>
                  {isSolved(lesson) && (
                    <span class="solved">
                      <Icon name="done" /> {t('lesson.solved')}
                    </span>
                  )}
                </a>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
