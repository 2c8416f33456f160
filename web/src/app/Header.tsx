import type { JSX } from 'preact';
import { IconButton } from '../common/Icon.tsx';
import { Menu, type MenuItem } from '../common/Menu.tsx';
import { attempt } from '../common/notices.ts';
import { Spinner } from '../common/Spinner.tsx';
import { PinButton } from '../compare/PinButton.tsx';
import { downloadForHadoop } from '../export/download-for-hadoop.ts';
import { WarningCount } from '../findings/Findings.tsx';
import { language, t } from '../i18n/translate.ts';
import { LessonList } from '../lessons/LessonList.tsx';
import { outcome } from '../run/runner.ts';
import { Status } from '../run/Status.tsx';
import { Share } from '../share/Share.tsx';
import { archivesInWork } from '../workspace/archive-thread.ts';
import { downloadWorkspace, downloadZip } from '../workspace/download.ts';
import { OpenFiles } from '../workspace/OpenFiles.tsx';
import { WorkspaceMenu } from '../workspace/WorkspaceMenu.tsx';
import { toggleTheme } from './theme.ts';

function Downloads(): JSX.Element {
  const files = outcome.value?.run.files ?? [];
  const items: MenuItem[] = [
    {
      label: t('download.output'),
      disabled: files.length === 0,
      onChoose: () => attempt(() => downloadZip('output.zip', files)),
    },
    { label: t('download.workspace'), onChoose: () => attempt(downloadWorkspace) },
    { label: t('download.hadoop'), onChoose: () => attempt(downloadForHadoop) },
  ];
  return <Menu label={t('download.button')} items={items} />;
}

function LanguageButton(): JSX.Element {
  const other = language.value === 'en' ? 'zh' : 'en';
  const toggle = (): void => {
    language.value = other;
  };
  return (
    <button type="button" class="button" lang={other} onClick={toggle}>
      {t('app.otherLanguage')}
    </button>
  );
}

export function Header(): JSX.Element {
  return (
    <header class="header">
      <h1>
        <img src="./logo.svg" alt="" width="18" height="18" />
        <span>ShuffleLab</span>
      </h1>
      <WorkspaceMenu />
      <div class="tools">
        <LessonList />
        <OpenFiles />
        <span class="spacer" />
        {archivesInWork.value > 0 && <Spinner label={t('workspace.archiving')} />}
        <Status />
        <WarningCount />
        <PinButton />
        <Downloads />
        <Share />
      </div>
      <LanguageButton />
      <IconButton icon="theme" label={t('app.theme')} onClick={toggleTheme} framed />
    </header>
  );
}
