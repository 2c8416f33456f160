import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmDeletion } from '../common/Dialog.tsx';
import { IconButton } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { language, t } from '../i18n/translate.ts';
import { findSample, SAMPLES } from '../samples/samples.ts';
import type { Summary } from './saved-work.ts';
import { discardOpenWork, openId, openSample, openSaved, savedWork } from './session.ts';
import { opening } from './store.ts';

function labelOf({ name, savedAt }: Summary): string {
  const time = new Date(savedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return name ? `${name} · ${time}` : time;
}

function unsavedLabel(): string {
  const { lesson } = opening.value;
  return lesson ? t('lesson.named', { title: lesson.text[language.value].title }) : t('workspace.fromLink');
}

function open(id: string): void {
  const sample = findSample(id);
  if (sample) openSample(sample);
  else attempt(() => openSaved(id));
}

/** Chooses among the samples and the user's saved workspaces. */
export function WorkspaceMenu(): JSX.Element {
  const [isDiscarding, setDiscarding] = useState(false);
  const current = openId.value ?? findSample(opening.value.sample)?.id ?? '';
  return (
    <div class="workspace-menu">
      <select
        aria-label={t('workspace.menu')}
        value={current}
        onChange={({ currentTarget }) => open(currentTarget.value)}
      >
        {current === '' && <option value="">{unsavedLabel()}</option>}
        <optgroup label={t('workspace.samples')}>
          {SAMPLES.map(({ id, text }) => (
            <option key={id} value={id}>
              {text[language.value].title}
            </option>
          ))}
        </optgroup>
        {savedWork.value.length > 0 && (
          <optgroup label={t('workspace.saved')}>
            {savedWork.value.map((summary) => (
              <option key={summary.id} value={summary.id}>
                {labelOf(summary)}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      {openId.value && <IconButton icon="delete" label={t('workspace.discard')} onClick={() => setDiscarding(true)} />}
      {isDiscarding && (
        <ConfirmDeletion
          question={t('workspace.discardQuestion')}
          onConfirm={() => attempt(discardOpenWork)}
          onClose={() => setDiscarding(false)}
        />
      )}
    </div>
  );
}
