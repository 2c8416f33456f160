import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { Notices } from '../app/Notices.tsx';
import { Board } from '../board/Board.tsx';
import { PhaseBar } from '../board/PhaseBar.tsx';
import { IconButton } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { Details } from '../details/Details.tsx';
import { Files } from '../details/Files.tsx';
import { FilePane } from '../editor/FilePane.tsx';
import { t } from '../i18n/translate.ts';
import { Pickers } from '../pickers/Pickers.tsx';
import { BindingsDialog, isEditingBindings } from '../run/Bindings.tsx';
import { Problems } from '../run/Problems.tsx';
import { Status } from '../run/Status.tsx';
import { currentLink } from '../share/current-link.ts';
import { opening, replaceWorkspace, workspace } from '../workspace/store.ts';
import { panes } from './appearance.ts';
import './embed.css';

const PLAYGROUND = new URL('.', location.href).href;

/** Carries the reader's edits and selection along. */
function OpenInPlayground(): JSX.Element {
  const link = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    let isLatest = true;
    const making = currentLink(PLAYGROUND);
    link.value = undefined;
    attempt(async () => {
      const made = await making;
      if (isLatest) link.value = made;
    });
    return () => {
      isLatest = false;
    };
  });
  return (
    <a class="open" href={link.value} target="_blank" rel="noopener">
      <img src="./logo.svg" alt="" width="14" height="14" /> {t('share.markdownText')}
    </a>
  );
}

export function Embed(): JSX.Element {
  const shown = panes.value;
  const reset = (): void => replaceWorkspace({ ...opening.peek() });
  return (
    <>
      <header class="bar">
        <Status />
        <span class="spacer" />
        {workspace.value !== opening.value.workspace && (
          <IconButton icon="undo" label={t('embed.reset')} onClick={reset} />
        )}
        <OpenInPlayground />
      </header>
      <main>
        <h1 class="unseen">ShuffleLab</h1>
        <Notices />
        <div class="embedded-files">
          {shown.includes('code') && <FilePane kind="sources" />}
          {shown.includes('input') && <FilePane kind="data" />}
        </div>
        {shown.includes('pickers') && <Pickers />}
        <Problems />
        {shown.includes('board') && <Board />}
        {shown.includes('steps') && <PhaseBar />}
        {shown.includes('output') && (
          <section class="panel embedded-output" aria-label={t('output.title')}>
            <Files />
          </section>
        )}
        {shown.includes('details') && <Details />}
        {isEditingBindings.value && <BindingsDialog />}
      </main>
    </>
  );
}
