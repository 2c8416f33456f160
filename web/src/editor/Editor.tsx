import { computed, effect, signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whileBusy } from '../common/activity.ts';
import { isNarrow, mediaSignal } from '../common/media.ts';
import { nextPaint } from '../common/paint.ts';
import { hasSettledOnce } from '../run/runner.ts';
import type { EditorProps } from './editor-props.ts';
import { PlainEditor } from './PlainEditor.tsx';

const isTouchOnly = mediaSignal('(hover: none) and (pointer: coarse)');
const suitsMonaco = computed(() => !isNarrow.value && !isTouchOnly.value);
const monacoEditor = signal<FunctionComponent<EditorProps> | null>(null);

async function loadMonaco(): Promise<void> {
  await nextPaint();
  // If it cannot be fetched, the plain editor stays.
  monacoEditor.value = (await import('./MonacoEditor.tsx').catch(() => null))?.MonacoEditor ?? null;
}

effect(() => {
  if (hasSettledOnce.value && suitsMonaco.value) void whileBusy(loadMonaco);
});

/** Monaco where it suits, once the first result is drawn; never swapped in under someone's typing. */
export function Editor(props: EditorProps): JSX.Element {
  const [isTypingPlainly, setTypingPlainly] = useState(false);
  const Monaco = suitsMonaco.value && !isTypingPlainly ? monacoEditor.value : null;
  if (Monaco) return <Monaco {...props} />;
  return (
    <div class="plain-host" onFocusIn={() => setTypingPlainly(true)} onFocusOut={() => setTypingPlainly(false)}>
      <PlainEditor {...props} />
    </div>
  );
}
