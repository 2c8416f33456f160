import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Binding, isSource } from '#host';
import { Dialog } from '../common/Dialog.tsx';
import { IconButton } from '../common/Icon.tsx';
import { t } from '../i18n/translate.ts';
import { INPUT_FOLDER } from '../workspace/arrange-files.ts';
import { change, workspace } from '../workspace/store.ts';
import { outcome } from './runner.ts';

export const isEditingBindings = signal(false);

export function editBindings(): void {
  isEditingBindings.value = true;
}

/** The workspace's own, then one for each input that the last run missed. */
function proposedBindings(): Binding[] {
  const { bindings } = workspace.peek();
  const run = outcome.peek()?.run;
  const missed = new Set([...(run?.automaticBindings.map(({ path }) => path) ?? []), ...(run?.missingInputs ?? [])]);
  const unbound = [...missed].filter((path) => !bindings.some((binding) => binding.path === path));
  return [...bindings, ...unbound.map((path) => ({ path, target: INPUT_FOLDER }))];
}

function dataPlaces(): string[] {
  const files = workspace.value.files.map(({ path }) => path).filter((path) => !isSource(path));
  const folders = files.map((path) => path.replace(/\/?[^/]*$/, '')).filter(Boolean);
  return [...new Set([...folders, ...files])];
}

/** Makes the paths that a program names lead to the workspace's files. */
export function BindingsDialog(): JSX.Element {
  const [bindings, setBindings] = useState(proposedBindings);
  const field = (binding: Binding, index: number, part: keyof Binding): JSX.Element => (
    <input
      aria-label={t(`paths.${part}`)}
      placeholder={t(`paths.${part}`)}
      list={part === 'target' ? 'data-places' : undefined}
      value={binding[part]}
      required
      spellcheck={false}
      onInput={({ currentTarget }) => setBindings(bindings.with(index, { ...binding, [part]: currentTarget.value }))}
    />
  );
  const close = (): void => {
    isEditingBindings.value = false;
  };
  return (
    <Dialog title={t('paths.title')} onClose={close}>
      <p class="muted">{t('paths.help')}</p>
      <form method="dialog" onSubmit={() => change({ bindings })}>
        {bindings.map((binding, index) => (
          <div key={index} class="binding">
            {field(binding, index, 'path')} → {field(binding, index, 'target')}
            <IconButton
              icon="delete"
              label={t('paths.remove')}
              onClick={() => setBindings(bindings.toSpliced(index, 1))}
            />
          </div>
        ))}
        <datalist id="data-places">
          {dataPlaces().map((path) => (
            <option key={path} value={path} />
          ))}
        </datalist>
        <div class="actions">
          <button
            type="button"
            class="button"
            onClick={() => setBindings([...bindings, { path: '', target: INPUT_FOLDER }])}
          >
            {t('paths.add')}
          </button>
          <button type="submit" class="button primary">
            {t('ok')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
