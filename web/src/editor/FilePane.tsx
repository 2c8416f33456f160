import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { WorkspaceFile } from '#host';
import { litLines } from '../board/lit-lines.ts';
import { selectInputLine } from '../board/selection.ts';
import { Icon, IconButton } from '../common/Icon.tsx';
import { attempt } from '../common/notices.ts';
import { baseName, freePath } from '../common/paths.ts';
import { Tabs } from '../common/Tabs.tsx';
import { t } from '../i18n/translate.ts';
import { undoableEdit, undoEdit } from '../pickers/source-edits.ts';
import { analysis } from '../run/analysis.ts';
import { INPUT_FOLDER } from '../workspace/arrange-files.ts';
import { cleanAfterPaste } from '../workspace/clean-sources.ts';
import { addFiles, deleteFile, opening, renameFile, setText, workspace } from '../workspace/store.ts';
import { dataOf, forEditor, fromEditor, textOf } from '../workspace/texts.ts';
import { Editor } from './Editor.tsx';
import './editor.css';
import { ConfirmDeletion } from '../common/Dialog.tsx';
import { NameDialog } from './NameDialog.tsx';
import { type PaneKind, paneOf, showLine, shown } from './navigation.ts';
import { Preview } from './Preview.tsx';

const NEW_FILES: Record<PaneKind, string> = { sources: 'Untitled.java', data: `${INPUT_FOLDER}/data.txt` };
/** More files than this are chosen from a list. */
const MAX_TABS = 12;

interface ContentProps {
  readonly file: WorkspaceFile;
  readonly paths: readonly string[];
  readonly onEscape: () => void;
}

function Content({ file, paths, onEscape }: ContentProps): JSX.Element {
  const { path } = file;
  const text = textOf(file.data);
  if (text === null) return <Preview file={file} />;
  const asked = shown[paneOf(path)].value;
  const onEdit = (edited: string, isPaste: boolean): void => {
    const data = setText(path, fromEditor(text, edited));
    if (isPaste) attempt(() => cleanAfterPaste({ path, data }));
  };
  return (
    <Editor
      // Undo must not bring back another workspace's file of the same name.
      key={opening.value}
      path={path}
      text={forEditor(text)}
      openPaths={paths}
      diagnostics={analysis.value?.compilation.diagnostics.filter(({ file }) => file === path) ?? []}
      litLines={litLines.value.filter((place) => place.path === path).map(({ line }) => line)}
      scrollTo={asked?.path === path && asked.line > 0 ? asked : null}
      onEdit={onEdit}
      onLineChosen={(line) => selectInputLine({ path, line })}
      onEscape={onEscape}
    />
  );
}

/** The Java files or the other files, as tabs over an editor. */
export function FilePane({ kind }: { readonly kind: PaneKind }): JSX.Element {
  const [dialog, setDialog] = useState<'add' | 'rename' | 'delete' | null>(null);
  const bar = useRef<HTMLDivElement>(null);
  const files = workspace.value.files.filter(({ path }) => paneOf(path) === kind);
  const paths = files.map(({ path }) => path);
  const file = files.find(({ path }) => path === shown[kind].value?.path) ?? files[0];
  const label = t(`files.${kind}`);
  const choose = (path: string): void => showLine({ path, line: 0 });
  const close = (): void => setDialog(null);
  const add = (path: string): void => {
    addFiles([{ path, data: dataOf('') }]);
    choose(path);
  };

  return (
    <section class={`file-pane ${kind}`} aria-label={label}>
      <div class="bar" ref={bar}>
        {files.length > MAX_TABS ? (
          <select aria-label={label} value={file?.path} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {paths.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        ) : (
          <Tabs
            label={label}
            tabs={paths.map((path) => ({ id: path, label: kind === 'sources' ? baseName(path) : path }))}
            current={file?.path}
            onChoose={choose}
          />
        )}
        <IconButton icon="plus" label={t(`files.add.${kind}`)} onClick={() => setDialog('add')} />
        <span class="spacer" />
        {file && undoableEdit.value?.path === file.path && (
          <button type="button" class="quiet" onClick={undoEdit}>
            <Icon name="undo" /> {t('undo')}
          </button>
        )}
        {file && (
          <IconButton
            icon="rename"
            label={t('files.rename', { path: file.path })}
            onClick={() => setDialog('rename')}
          />
        )}
        {file && (
          <IconButton
            icon="delete"
            label={t('files.delete', { path: file.path })}
            onClick={() => setDialog('delete')}
          />
        )}
      </div>
      <div class="editor" data-hint={t('files.escape')}>
        {file ? (
          <Content
            file={file}
            paths={paths}
            onEscape={() => bar.current?.querySelector<HTMLElement>('[aria-selected="true"], select')?.focus()}
          />
        ) : (
          <p class="empty">{t(`files.none.${kind}`)}</p>
        )}
      </div>
      {dialog === 'add' && (
        <NameDialog
          title={t(`files.add.${kind}`)}
          suggestion={freePath(NEW_FILES[kind], new Set(paths))}
          onName={add}
          onClose={close}
        />
      )}
      {dialog === 'rename' && file && (
        <NameDialog
          title={t('files.rename', { path: file.path })}
          suggestion={file.path}
          own={file.path}
          onName={(path) => {
            renameFile(file.path, path);
            choose(path);
          }}
          onClose={close}
        />
      )}
      {dialog === 'delete' && file && (
        <ConfirmDeletion
          question={t('files.deleteQuestion', { path: file.path })}
          onConfirm={() => {
            deleteFile(file.path);
            close();
          }}
          onClose={close}
        />
      )}
    </section>
  );
}
