// Monaco, with its worker and the page's themes.

import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { isDark } from '../app/theme.ts';
import './monaco-features.ts';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

interface Palette {
  readonly background: string;
  readonly text: string;
  readonly muted: string;
  readonly keyword: string;
  readonly string: string;
  readonly number: string;
}

function defineTheme(name: string, base: 'vs' | 'vs-dark', palette: Palette): void {
  monaco.editor.defineTheme(name, {
    base,
    inherit: false,
    rules: [
      { token: '', foreground: palette.text },
      { token: 'comment', foreground: palette.muted },
      { token: 'annotation', foreground: palette.muted },
      { token: 'keyword', foreground: palette.keyword },
      { token: 'string', foreground: palette.string },
      { token: 'number', foreground: palette.number },
    ],
    colors: {
      'editor.background': palette.background,
      'editor.foreground': palette.text,
      'editorLineNumber.foreground': palette.muted,
      'editorLineNumber.dimmedForeground': palette.muted,
      'editorLineNumber.activeForeground': palette.text,
    },
  });
}

defineTheme('light', 'vs', {
  background: '#ffffff',
  text: '#1b2230',
  muted: '#5b6679',
  keyword: '#7430c9',
  string: '#0a6b45',
  number: '#a04300',
});
defineTheme('dark', 'vs-dark', {
  background: '#181c24',
  text: '#e3e7ee',
  muted: '#9ba6b9',
  keyword: '#c9a2ff',
  string: '#7bd6a9',
  number: '#ffb37a',
});
isDark.subscribe((dark) => monaco.editor.setTheme(dark ? 'dark' : 'light'));

// Monaco measures characters once, perhaps before the font is there.
void document.fonts.ready.then(() => monaco.editor.remeasureFonts());

export { monaco };
