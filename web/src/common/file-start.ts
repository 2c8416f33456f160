import { useLayoutEffect, useState } from 'preact/hooks';
import { type FileData, sizeOf } from '#host';
import { attempt } from './notices.ts';

const PREVIEW_BYTES = 16 * 1024;

/** As much of a file as is quick to show, whatever its size and encoding. */
export function useStartOf(data: FileData | undefined): { readonly text: string; readonly isCut: boolean } {
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    if (data) attempt(async () => setText(await new Blob([data.slice(0, PREVIEW_BYTES)]).text()));
  }, [data]);
  return { text, isCut: data !== undefined && sizeOf(data) > PREVIEW_BYTES };
}
