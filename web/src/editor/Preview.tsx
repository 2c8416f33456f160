import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type FileData, sizeOf, type WorkspaceFile } from '#host';
import { attempt } from '../common/notices.ts';
import { formatBytes, t } from '../i18n/translate.ts';
import { MAX_EDITABLE_BYTES } from '../workspace/texts.ts';

const PREVIEW_BYTES = 16 * 1024;

/** As much of a file as is quick to show, whatever its size and encoding. */
export function useStartOf(data: FileData | undefined): { readonly text: string; readonly isCut: boolean } {
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    if (data) attempt(async () => setText(await new Blob([data.slice(0, PREVIEW_BYTES)]).text()));
  }, [data]);
  return { text, isCut: data !== undefined && sizeOf(data) > PREVIEW_BYTES };
}

/** The start of a file that cannot be edited without risk to its bytes. */
export function Preview({ file: { path, data } }: { readonly file: WorkspaceFile }): JSX.Element {
  const { text } = useStartOf(data);
  const isLarge = data instanceof Blob || data.length > MAX_EDITABLE_BYTES;
  return (
    <div class="preview">
      <p>{t(isLarge ? 'files.large' : 'files.notText', { size: formatBytes(sizeOf(data)) })}</p>
      <textarea readOnly aria-label={path} wrap="off" value={text} />
    </div>
  );
}
