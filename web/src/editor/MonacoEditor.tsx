import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isSource } from '#host';
import { editBetween } from '../common/text-edits.ts';
import { translateEngineText } from '../i18n/engine-text.ts';
import { type EditorProps, LINE_HEIGHT, TOP_PADDING } from './editor-props.ts';
import { rangeOf, uriOf } from './language-services.ts';
import { monaco } from './monaco.ts';

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--mono'),
  fontSize: 12.5,
  lineHeight: LINE_HEIGHT,
  padding: { top: TOP_PADDING },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 14,
  minimap: { enabled: false },
  folding: false,
  guides: { indentation: false },
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  acceptSuggestionOnEnter: 'smart',
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
};

/** In data, a tab is a tab and nothing is typed for the user. */
const DATA_OPTIONS: monaco.editor.IEditorOptions = {
  renderWhitespace: 'boundary',
  quickSuggestions: false,
  autoIndent: 'none',
  autoClosingBrackets: 'never',
  autoClosingQuotes: 'never',
};

/** One editor with a model for each file, so that each keeps its undo history and its place. */
class FileEditor {
  private readonly editor: monaco.editor.IStandaloneCodeEditor;
  private readonly files = new Map<
    string,
    { model: monaco.editor.ITextModel; view?: monaco.editor.ICodeEditorViewState | null }
  >();
  private readonly litLines: monaco.editor.IEditorDecorationsCollection;
  private isUpdating = false;
  private scrolledTo: EditorProps['scrollTo'] = null;

  constructor(
    element: HTMLElement,
    private props: EditorProps,
  ) {
    this.editor = monaco.editor.create(element, { ...OPTIONS, ...(isSource(props.path) ? {} : DATA_OPTIONS) });
    this.litLines = this.editor.createDecorationsCollection();
    this.editor.onDidChangeModelContent(({ changes, isUndoing, isRedoing }) => {
      const isPaste = !isUndoing && !isRedoing && changes.some(({ text }) => text.trim().includes('\n'));
      if (!this.isUpdating) this.props.onEdit(this.editor.getValue(), isPaste);
    });
    this.editor.onDidChangeCursorPosition(({ position, source, reason }) => {
      if (!['mouse', 'keyboard'].includes(source)) return;
      this.editor.updateOptions({ tabFocusMode: false });
      if (reason === monaco.editor.CursorChangeReason.Explicit) this.props.onLineChosen(position.lineNumber);
    });
    this.editor.addAction({
      id: 'leave',
      label: 'Leave the editor',
      keybindings: [monaco.KeyCode.Escape],
      keybindingContext: '!findWidgetVisible && !suggestWidgetVisible && !editorHasMultipleSelections',
      run: () => {
        // Until the cursor moves again, Tab passes through the editor instead of indenting.
        this.editor.updateOptions({ tabFocusMode: true });
        this.props.onEscape();
      },
    });
  }

  update(props: EditorProps): void {
    const leaving = this.files.get(this.props.path);
    this.props = props;
    const file = this.files.get(props.path) ?? { model: this.createModel(props) };
    this.files.set(props.path, file);
    if (this.editor.getModel() !== file.model) {
      if (leaving) leaving.view = this.editor.saveViewState();
      this.editor.setModel(file.model);
      this.editor.restoreViewState(file.view ?? null);
      this.editor.updateOptions({ ariaLabel: props.path });
    }
    this.forgetAllBut(props.openPaths);
    this.setText(file.model, props.text);
    this.mark(file.model, props);
    if (props.scrollTo && props.scrollTo !== this.scrolledTo) {
      this.editor.revealLineInCenterIfOutsideViewport(props.scrollTo.line);
    }
    this.scrolledTo = props.scrollTo;
  }

  dispose(): void {
    this.editor.dispose();
    this.forgetAllBut([]);
  }

  private createModel({ path, text }: EditorProps): monaco.editor.ITextModel {
    const model = monaco.editor.createModel(text, isSource(path) ? 'java' : 'plaintext', uriOf(path));
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    model.updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });
    if (!isSource(path)) model.updateOptions({ insertSpaces: false, tabSize: 8, trimAutoWhitespace: false });
    return model;
  }

  /** A change made elsewhere, such as by a picker, is one step to undo. */
  private setText(model: monaco.editor.ITextModel, wanted: string): void {
    const present = model.getValue();
    if (present === wanted) return;
    const { start, end, text } = editBetween(present, wanted);
    const range = monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
    this.isUpdating = true;
    model.pushStackElement();
    model.pushEditOperations(this.editor.getSelections(), [{ range, text }], () => null);
    model.pushStackElement();
    this.isUpdating = false;
  }

  private mark(model: monaco.editor.ITextModel, { diagnostics, litLines }: EditorProps): void {
    const markers = diagnostics.map((error) => ({
      ...rangeOf(error),
      severity: monaco.MarkerSeverity.Error,
      message: translateEngineText(error.message),
    }));
    monaco.editor.setModelMarkers(model, 'compiler', markers);
    const options = { isWholeLine: true, className: 'lit-line', marginClassName: 'lit-line' };
    this.litLines.set(litLines.map((line) => ({ range: new monaco.Range(line, 1, line, 1), options })));
  }

  private forgetAllBut(paths: readonly string[]): void {
    for (const [path, { model }] of this.files) {
      if (paths.includes(path)) continue;
      model.dispose();
      this.files.delete(path);
    }
  }
}

/** The first editor also starts Monaco's services. This one does that in a task of its own. */
export function warmUp(): void {
  monaco.editor.create(document.createElement('div'), OPTIONS).dispose();
}

export function MonacoEditor(props: EditorProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<FileEditor | null>(null);
  useLayoutEffect(() => {
    if (element.current) editor.current ??= new FileEditor(element.current, props);
    editor.current?.update(props);
  });
  useLayoutEffect(() => () => editor.current?.dispose(), []);
  return <div class="monaco-host" ref={element} />;
}
