import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Menu } from '../common/Menu.tsx';
import { attempt } from '../common/notices.ts';
import { t } from '../i18n/translate.ts';
import { chosenFiles, droppedFiles, openFiles } from './open-files.ts';

function openChosen({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void {
  const files = chosenFiles(input.files ?? []);
  // So that choosing the same file again counts as a change.
  input.value = '';
  if (files.length > 0) attempt(() => openFiles(files));
}

export function OpenFiles(): JSX.Element {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  return (
    <>
      <Menu
        label={t('open.button')}
        items={[
          { label: t('open.files'), onChoose: () => files.current?.click() },
          { label: t('open.folder'), onChoose: () => folder.current?.click() },
        ]}
      />
      <input ref={files} type="file" multiple hidden onChange={openChosen} />
      <input ref={folder} type="file" {...{ webkitdirectory: true }} hidden onChange={openChosen} />
    </>
  );
}

/** Covers the page while files are dragged over it, so that no editor takes them as text. */
export function DropZone(): JSX.Element | null {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragenter' | 'dragover' | 'drop', action: (transfer: DataTransfer) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        setDragging(type !== 'drop');
        action(event.dataTransfer);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    };
    const accept = (transfer: DataTransfer): void => {
      transfer.dropEffect = 'copy';
    };
    onFiles('dragenter', accept);
    onFiles('dragover', accept);
    onFiles('drop', (transfer) => attempt(async () => openFiles(await droppedFiles(transfer))));
    return () => listening.abort();
  }, []);
  if (!isDragging) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "Open files" does the same by keyboard.
    <div class="drop-zone" onDragLeave={() => setDragging(false)}>
      {t('open.drop')}
    </div>
  );
}
