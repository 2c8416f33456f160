// Completion, hover, go-to-definition and quick fixes, all answered by the compiler.

import type { Completion, OutlineFile, Place, SourceRange } from '#host';
import { importEdit } from '../common/imports.ts';
import { Lines } from '../common/text-edits.ts';
import { t } from '../i18n/translate.ts';
import { analyse, analysis } from '../run/analysis.ts';
import { getLab } from '../run/lab.ts';
import { workspace } from '../workspace/store.ts';
import { forEditor } from '../workspace/texts.ts';
import { monaco } from './monaco.ts';
import { goToLine } from './navigation.ts';

type Model = monaco.editor.ITextModel;

const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
const KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  variable: CompletionItemKind.Variable,
  field: CompletionItemKind.Field,
  method: CompletionItemKind.Method,
  class: CompletionItemKind.Class,
  package: CompletionItemKind.Module,
};

export function uriOf(path: string): monaco.Uri {
  return monaco.Uri.from({ scheme: 'workspace', path: `/${path}` });
}

export function rangeOf({ begin, end }: SourceRange): monaco.IRange {
  return new monaco.Range(begin.line, begin.column, end.line, end.column);
}

function pathOf(uri: monaco.Uri): string {
  return uri.path.slice(1);
}

function placeOf(model: Model, { lineNumber, column }: monaco.Position): Place {
  return { file: pathOf(model.uri), line: lineNumber, column };
}

async function outlineOf(model: Model): Promise<OutlineFile | undefined> {
  const { compilation } = await analyse(workspace.peek());
  return compilation.outline.files.find(({ path }) => path === pathOf(model.uri));
}

function addImport(file: OutlineFile | undefined, lines: Lines, name: string): monaco.languages.TextEdit {
  const { start, text } = importEdit(file, lines, name);
  const { line, column } = lines.positionOf(start);
  return { range: new monaco.Range(line, column, line, column), text };
}

function snippetOf({ kind, name, parameters }: Completion, isCalledAlready: boolean): string {
  const call = kind !== 'method' || isCalledAlready ? '' : parameters === '()' ? '()' : '($0)';
  return name.replaceAll('$', '\\$') + call;
}

monaco.languages.registerCompletionItemProvider('java', {
  triggerCharacters: ['.'],
  async provideCompletionItems(model, position) {
    const { startColumn, endColumn } = model.getWordUntilPosition(position);
    const range = new monaco.Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
    const line = model.getLineContent(position.lineNumber);
    const isCalledAlready = line[endColumn - 1] === '(' || line.slice(0, startColumn - 1).endsWith('::');
    const lines = new Lines(model.getValue());
    const completions = await getLab().completionsAt(workspace.peek(), placeOf(model, position));
    const file = await outlineOf(model);
    const suggestions = completions.map((completion, index) => ({
      label: { label: completion.name, detail: completion.parameters, description: completion.detail },
      kind: KINDS[completion.kind],
      range,
      sortText: String(index).padStart(5, '0'),
      insertText: snippetOf(completion, isCalledAlready),
      insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
      additionalTextEdits: completion.import ? [addImport(file, lines, completion.import)] : [],
    }));
    // Classes are offered only once their first letter is known.
    return { suggestions, incomplete: startColumn === endColumn };
  },
});

monaco.languages.registerHoverProvider('java', {
  async provideHover(model, position) {
    const found = await getLab().declarationAt(workspace.peek(), placeOf(model, position));
    return found && { range: rangeOf(found.range), contents: [{ value: `\`\`\`java\n${found.text}\n\`\`\`` }] };
  },
});

monaco.languages.registerDefinitionProvider('java', {
  async provideDefinition(model, position) {
    const definition = (await getLab().declarationAt(workspace.peek(), placeOf(model, position)))?.definition;
    return definition && { uri: uriOf(definition.file), range: rangeOf(definition) };
  },
});

// Monaco asks this for a definition in another file.
monaco.editor.registerEditorOpener({
  openCodeEditor(editor, uri, place) {
    if (!place || uri.path === editor.getModel()?.uri.path) return false;
    goToLine({ path: pathOf(uri), line: 'lineNumber' in place ? place.lineNumber : place.startLineNumber });
    return true;
  },
});

monaco.languages.registerCodeActionProvider('java', {
  // Monaco asks after every keystroke, and again when the markers change: so this never compiles.
  provideCodeActions(model, range) {
    const versionId = model.getVersionId();
    const lines = new Lines(model.getValue());
    const { compilation, program } = analysis.peek() ?? {};
    const path = pathOf(model.uri);
    if (!compilation || forEditor(program?.linesOf(path).text ?? '') !== lines.text) return null;
    const file = compilation.outline.files.find((outlined) => outlined.path === path);
    const actions = compilation.diagnostics
      .filter((error) => error.file === file?.path && monaco.Range.areIntersectingOrTouching(rangeOf(error), range))
      .flatMap(({ imports }) => imports)
      .map((name, index) => ({
        title: t('files.import', { name }),
        kind: 'quickfix',
        isPreferred: index === 0,
        edit: { edits: [{ resource: model.uri, versionId, textEdit: addImport(file, lines, name) }] },
      }));
    return { actions, dispose() {} };
  },
});
