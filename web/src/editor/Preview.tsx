import type { JSX } from 'preact';
import { sizeOf, type WorkspaceFile } from '#host';
import { useStartOf } from '../common/file-start.ts';
import { formatBytes, t } from '../i18n/translate.ts';
import { MAX_EDITABLE_BYTES } from '../workspace/texts.ts';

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
