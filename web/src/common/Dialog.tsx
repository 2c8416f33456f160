import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { IconButton } from './Icon.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <IconButton icon="close" label={t('close')} onClick={() => dialog.current?.close()} />
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function ConfirmDeletion({ question, onConfirm, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={question} onClose={onClose}>
      <form method="dialog" class="actions">
        <button type="submit" class="button">
          {t('cancel')}
        </button>
        <button type="submit" class="button primary" onClick={onConfirm}>
          {t('delete')}
        </button>
      </form>
    </Dialog>
  );
}
