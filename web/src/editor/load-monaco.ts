import type { FunctionComponent } from 'preact';
import { nextPaint } from '../common/paint.ts';
import type { EditorProps } from './editor-props.ts';

/**
 * Evaluating all of Monaco at once holds the page's thread for 200 ms. Each of these builds on those before it, and
 * becomes a chunk that is evaluated in a task of its own.
 */
const LAYERS = [
  () => import('monaco-editor/base/browser/ui/list/listWidget'),
  () => import('monaco-editor/editor/common/model/textModel'),
  () => import('monaco-editor/editor/browser/view'),
  () => import('monaco-editor/editor/browser/widget/codeEditor/codeEditorWidget'),
  () => import('monaco-editor/editor/standalone/browser/standaloneServices'),
  () => import('monaco-editor/editor'),
  () => import('./monaco-features.ts'),
];

export async function loadMonaco(): Promise<FunctionComponent<EditorProps>> {
  for (const load of LAYERS) await load();
  const { MonacoEditor, warmUp } = await import('./MonacoEditor.tsx');
  await nextPaint();
  warmUp();
  return MonacoEditor;
}
