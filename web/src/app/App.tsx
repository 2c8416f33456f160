import type { JSX } from 'preact';
import { Board } from '../board/Board.tsx';
import { PhaseBar } from '../board/PhaseBar.tsx';
import { isNarrow } from '../common/media.ts';
import { paneShare, Splitter } from '../common/Splitter.tsx';
import { Tabs } from '../common/Tabs.tsx';
import { Details } from '../details/Details.tsx';
import { FilePane } from '../editor/FilePane.tsx';
import { phoneView } from '../editor/navigation.ts';
import { t } from '../i18n/translate.ts';
import { LessonPane } from '../lessons/LessonPane.tsx';
import { Pickers } from '../pickers/Pickers.tsx';
import { BindingsDialog, isEditingBindings } from '../run/Bindings.tsx';
import { Problems } from '../run/Problems.tsx';
import { Settings } from '../run/Settings.tsx';
import { DropZone } from '../workspace/OpenFiles.tsx';
import { opening } from '../workspace/store.ts';
import './app.css';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';

const editorsShare = paneShare('editors', 31);
const sourcesShare = paneShare('sources', 73);
const boardShare = paneShare('board', 73);

function Sources(): JSX.Element {
  return (
    <>
      <FilePane kind="sources" />
      <Settings />
    </>
  );
}

function Shuffle(): JSX.Element {
  return (
    <>
      <Pickers />
      <Problems />
      <Board />
      <PhaseBar />
    </>
  );
}

function WideLayout(): JSX.Element {
  return (
    <div
      class="panes"
      style={{ '--editors': `${editorsShare}%`, '--sources': `${sourcesShare}%`, '--board': `${boardShare}%` }}
    >
      <div class="pane editors">
        <div class="pane sources-pane">
          <Sources />
        </div>
        <Splitter label={t('app.resizeSources')} share={sourcesShare} orientation="horizontal" />
        <FilePane kind="data" />
      </div>
      <Splitter label={t('app.resizeEditors')} share={editorsShare} orientation="vertical" />
      <div class="pane results">
        <div class="pane board-pane">
          <Shuffle />
        </div>
        <Splitter label={t('app.resizeBoard')} share={boardShare} orientation="horizontal" />
        <Details />
      </div>
    </div>
  );
}

function PhoneLayout(): JSX.Element {
  const view = phoneView.value;
  const { lesson } = opening.value;
  const choose = (id: typeof view): void => {
    phoneView.value = id;
  };
  const tabs = [
    ...(lesson ? [{ id: 'lesson', label: t('lesson.title') } as const] : []),
    { id: 'sources', label: t('files.sources') },
    { id: 'data', label: t('files.data') },
    { id: 'board', label: t('board.title') },
  ] as const;
  return (
    <>
      <div class={`pane phone-pane ${view}-view`}>
        {view === 'lesson' && lesson && <LessonPane lesson={lesson} />}
        {view === 'sources' && <Sources />}
        {view === 'data' && <FilePane kind="data" />}
        {view === 'board' ? (
          <>
            <Shuffle />
            <Details />
          </>
        ) : (
          <Problems />
        )}
      </div>
      <div class="bar phone-views">
        <Tabs label={t('app.views')} tabs={tabs} current={view} onChoose={choose} />
      </div>
    </>
  );
}

export function App(): JSX.Element {
  const { lesson } = opening.value;
  return (
    <>
      <Header />
      <main class="pane">
        {lesson && !isNarrow.value && <LessonPane lesson={lesson} />}
        {isNarrow.value ? <PhoneLayout /> : <WideLayout />}
        {isEditingBindings.value && <BindingsDialog />}
        <Notices />
        <DropZone />
      </main>
    </>
  );
}
