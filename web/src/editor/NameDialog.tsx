import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pathsFault } from '#host';
import { Dialog } from '../common/Dialog.tsx';
import { t } from '../i18n/translate.ts';
import { workspace } from '../workspace/store.ts';

interface NameDialogProps {
  readonly title: string;
  readonly suggestion: string;
  /** The file's own path, which it may keep. */
  readonly own?: string;
  readonly onName: (path: string) => void;
  readonly onClose: () => void;
}

export function NameDialog({ title, suggestion, own, onName, onClose }: NameDialogProps): JSX.Element {
  const [name, setName] = useState(suggestion);
  const path = name.trim();
  const others = workspace.value.files.map((file) => file.path).filter((other) => other !== own);
  const isFaulty = pathsFault([...others, path]) !== null;
  return (
    <Dialog title={title} onClose={onClose}>
      <form method="dialog" onSubmit={() => onName(path)}>
        <label>
          {t('files.name')}
          <input
            value={name}
            spellcheck={false}
            aria-invalid={isFaulty}
            onFocus={({ currentTarget }) =>
              currentTarget.setSelectionRange(name.lastIndexOf('/') + 1, name.lastIndexOf('.'))
            }
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        {isFaulty && (
          <p class="problem" role="alert">
            {t(others.includes(path) ? 'files.taken' : 'files.badName')}
          </p>
        )}
        <button type="submit" class="button primary" disabled={isFaulty}>
          {t('ok')}
        </button>
      </form>
    </Dialog>
  );
}
