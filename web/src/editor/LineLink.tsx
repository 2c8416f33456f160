import type { JSX } from 'preact';
import { baseName } from '../common/paths.ts';
import { t } from '../i18n/translate.ts';
import { goToLine, placeOf } from './navigation.ts';

interface LineLinkProps {
  readonly file: string;
  readonly line: number;
  /** Leaves the file's name to the tooltip. */
  readonly brief?: boolean;
}

/** `File.java:12`, which leads there if the workspace has the file. */
export function LineLink({ file, line, brief }: LineLinkProps): JSX.Element {
  const place = placeOf({ file, line });
  const text = `${baseName(file)}:${line}`;
  if (!place) return <span class="muted">{text}</span>;
  return (
    <button type="button" class="link" title={text} onClick={() => goToLine(place)}>
      {brief ? t('files.line', { line: String(line) }) : text}
    </button>
  );
}
