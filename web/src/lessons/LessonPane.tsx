import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../common/Dialog.tsx';
import { Icon, IconButton } from '../common/Icon.tsx';
import { isNarrow } from '../common/media.ts';
import { attempt } from '../common/notices.ts';
import { Sentence } from '../i18n/Sentence.tsx';
import { language, t } from '../i18n/translate.ts';
import { openLesson, resumeLesson } from '../workspace/session.ts';
import type { Lesson } from './course.ts';
import type { Prediction } from './lesson-text.ts';
import './lessons.css';
import { lessons } from './lessons.ts';
import { verdict } from './progress.ts';

interface LessonProps {
  readonly lesson: Lesson;
}

/** Only for the lessons' own text, which is part of the build. */
function Prose({ html }: { readonly html: string }): JSX.Element {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

function Predict({ question, choices, answer, explanation }: Prediction): JSX.Element {
  const [chosen, setChosen] = useState<number | null>(null);
  return (
    <div>
      <h3>{t('lesson.predict')}</h3>
      <Prose html={question} />
      <div class="actions choices">
        {choices.map((html, index) => (
          <button
            key={html}
            type="button"
            class={chosen !== null && index === answer ? 'button right' : 'button'}
            aria-pressed={index === chosen}
            onClick={() => setChosen(index)}
            dangerouslySetInnerHTML={{ __html: html }}
          />
        ))}
      </div>
      <div aria-live="polite" class="explanation">
        {chosen !== null && (
          <>
            <strong>{t(chosen === answer ? 'lesson.right' : 'lesson.wrong')}</strong> <Prose html={explanation} />
          </>
        )}
      </div>
    </div>
  );
}

function VerdictText(): JSX.Element {
  const found = verdict.value;
  if (found === null) return <>{t('check.waiting')}</>;
  if (found === 'solved') {
    return (
      <strong>
        <Icon name="done" /> {t('lesson.solved')}
      </strong>
    );
  }
  const { message, variation } = found;
  return (
    <>
      <strong>{t('check.notYet')}</strong>{' '}
      {variation && ('tieOrder' in variation ? t('check.tieOrder') : t('check.combinerRuns', variation))}{' '}
      <Sentence message={message} />
    </>
  );
}

function Verdict(): JSX.Element {
  return (
    <p role="status" class={verdict.value === 'solved' ? 'lesson-verdict solved' : 'lesson-verdict'}>
      <VerdictText />
    </p>
  );
}

const CHANGE_TAGS: Readonly<Record<string, 'ins' | 'del'>> = { '+': 'ins', '-': 'del' };

function Solution({ lesson, onClose }: LessonProps & { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t('lesson.solution')} onClose={onClose}>
      <Prose html={lesson.text[language.value].solution} />
      {lesson.changes
        .flatMap(({ hunks }) => hunks)
        .map(({ lines }, hunk) => (
          <pre key={hunk} class="solution-diff">
            {lines.map((line, index) => {
              const Tag = CHANGE_TAGS[line.charAt(0)] ?? 'span';
              return <Tag key={index}>{line}</Tag>;
            })}
          </pre>
        ))}
      <form method="dialog" class="actions">
        <span class="muted spacer">{t('lesson.kept')}</span>
        <button type="submit" class="button primary" onClick={() => openLesson(lesson, lesson.solution)}>
          {t('lesson.runSolution')}
        </button>
      </form>
    </Dialog>
  );
}

function Task({ lesson, next }: LessonProps & { readonly next: Lesson | undefined }): JSX.Element {
  const [showsHint, setShowsHint] = useState(false);
  const [showsSolution, setShowsSolution] = useState(false);
  const { task, hint } = lesson.text[language.value];
  const isSolved = verdict.value === 'solved';
  return (
    <div>
      <h3>{t('lesson.task')}</h3>
      <Prose html={task} />
      <Verdict />
      <div class="actions">
        <button type="button" class="button" aria-expanded={showsHint} onClick={() => setShowsHint(!showsHint)}>
          {t('lesson.hint')}
        </button>
        <button type="button" class="button" onClick={() => setShowsSolution(true)}>
          {t('lesson.solution')}
        </button>
        <button type="button" class="button" title={t('lesson.kept')} onClick={() => openLesson(lesson, lesson.start)}>
          {t('lesson.restart')}
        </button>
        {isSolved && next && (
          <button type="button" class="button primary" onClick={() => attempt(() => resumeLesson(next))}>
            {t('lesson.continue')}
          </button>
        )}
      </div>
      {showsHint && <Prose html={hint} />}
      {showsSolution && <Solution lesson={lesson} onClose={() => setShowsSolution(false)} />}
    </div>
  );
}

/** The open lesson's idea, prediction and task. */
export function LessonPane({ lesson }: LessonProps): JSX.Element {
  const { title, idea, prediction } = lesson.text[language.value];
  const [foldedLesson, setFoldedLesson] = useState<Lesson | null>(null);
  const isFolded = foldedLesson === lesson && !isNarrow.value;
  const index = lessons.value.indexOf(lesson);
  const [previous, next] = [lessons.value[index - 1], lessons.value[index + 1]];
  const goTo = (other: Lesson | undefined): void => other && attempt(() => resumeLesson(other));
  return (
    <section class="pane lesson" aria-label={t('lesson.title')}>
      <div class="bar">
        <IconButton icon="back" label={t('lesson.previous')} disabled={!previous} onClick={() => goTo(previous)} />
        <span class="muted">
          {index + 1} / {lessons.value.length}
        </span>
        <IconButton icon="forward" label={t('lesson.next')} disabled={!next} onClick={() => goTo(next)} />
        <h2>{title}</h2>
        {isFolded && <Verdict />}
        <span class="spacer" />
        {!isNarrow.value && (
          <button type="button" class="quiet" onClick={() => setFoldedLesson(isFolded ? null : lesson)}>
            {t(isFolded ? 'lesson.unfold' : 'lesson.fold')}
          </button>
        )}
      </div>
      <div key={lesson.id} class="lesson-parts" hidden={isFolded}>
        <Prose html={idea} />
        {prediction && <Predict {...prediction} />}
        <Task lesson={lesson} next={next} />
      </div>
    </section>
  );
}
