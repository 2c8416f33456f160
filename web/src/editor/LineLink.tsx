import type { JSX } from 'preact';
import { baseName } from '../common/paths.ts';
import { goToLine, placeOf } from './navigation.ts';

/** `File.java:12`, which leads there if the workspace has the file. */
export function LineLink({ file, line }: { readonly file: string; readonly line: number }): JSX.Element {
  const place = placeOf({ file, line });
  const text = `${baseName(file)}:${line}`;
  if (!place) return <span class="muted">{text}</span>;
  return (
    <button type="button" class="link" onClick={() => goToLine(place)}>
      {text}
    </button>
  );
}
