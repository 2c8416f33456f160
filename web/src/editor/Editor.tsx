import { computed, effect, signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whileBusy } from '../common/activity.ts';
import { isNarrow, mediaSignal } from '../common/media.ts';
import { nextPaint } from '../common/paint.ts';
import { hasSettledOnce } from '../run/runner.ts';
import type { EditorProps } from './editor-props.ts';
import { loadMonaco } from './load-monaco.ts';
import { paneOf } from './navigation.ts';
import { PlainEditor } from './PlainEditor.tsx';

const isTouchOnly = mediaSignal('(hover: none) and (pointer: coarse)');
const suitsMonaco = computed(() => !isNarrow.value && !isTouchOnly.value);
const monacoEditors = {
  sources: signal<FunctionComponent<EditorProps> | null>(null),
  data: signal<FunctionComponent<EditorProps> | null>(null),
};

async function bringMonaco(): Promise<void> {
  await nextPaint();
  // If it cannot be fetched, the plain editor stays.
  const component = await loadMonaco().catch(() => null);
  // One pane at a time, as making both editors would be a long task.
  for (const editor of Object.values(monacoEditors)) {
    await nextPaint();
    editor.value = component;
  }
}

effect(() => {
  if (hasSettledOnce.value && suitsMonaco.value) void whileBusy(bringMonaco);
});

/** Monaco where it suits, once the first result is drawn; never swapped in under someone's typing. */
export function Editor(props: EditorProps): JSX.Element {
  const [isTypingPlainly, setTypingPlainly] = useState(false);
  const Monaco = suitsMonaco.value && !isTypingPlainly ? monacoEditors[paneOf(props.path)].value : null;
  if (Monaco) return <Monaco {...props} />;
  return (
    <div class="plain-host" onFocusIn={() => setTypingPlainly(true)} onFocusOut={() => setTypingPlainly(false)}>
      <PlainEditor {...props} />
    </div>
  );
}
