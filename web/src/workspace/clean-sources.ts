import { decodeGbkSource, isSource, type WorkspaceFile } from '#host';
import { inform } from '../common/notices.ts';
import { baseName } from '../common/paths.ts';
import { t } from '../i18n/translate.ts';
import { getLab } from '../run/lab.ts';
import { change, workspace } from './store.ts';
import { dataOf, textOf } from './texts.ts';

function asUtf8(file: WorkspaceFile): WorkspaceFile {
  const text = isSource(file.path) && file.data instanceof Uint8Array ? decodeGbkSource(file.data) : null;
  if (text === null) return file;
  inform({ key: 'converted', values: { file: baseName(file.path) } });
  return { path: file.path, data: dataOf(text) };
}

async function cleaned(file: WorkspaceFile): Promise<WorkspaceFile> {
  const text = isSource(file.path) ? textOf(file.data) : null;
  if (text === null) return file;
  // The run reports an engine that does not load.
  const result = await getLab()
    .cleanSource(text)
    .catch(() => undefined);
  if (!result || result.text === text) return file;
  const removed = [
    result.lineNumbers > 0 && t('cleaned.lineNumbers', { count: result.lineNumbers }),
    result.spaces > 0 && t('cleaned.spaces', { count: result.spaces }),
    result.byteOrderMark && t('cleaned.bom'),
  ];
  inform({ key: 'cleaned', values: { file: baseName(file.path), removed: removed.filter(Boolean).join(t('comma')) } });
  return { path: file.path, data: dataOf(result.text) };
}

/** Makes the sources among the files UTF-8, rids them of what web pages add to code, and says so. */
export function cleanSources(files: readonly WorkspaceFile[]): Promise<WorkspaceFile[]> {
  return Promise.all(files.map(asUtf8).map(cleaned));
}

export async function cleanAfterPaste(file: WorkspaceFile): Promise<void> {
  const clean = await cleaned(file);
  if (clean === file) return;
  change({ files: workspace.peek().files.map((other) => (other.data === file.data ? clean : other)) });
}
