import type { OutlineCall, OutlineClass, SourceRange } from '#host';
import { importEdit } from '../../common/imports.ts';
import type { Lines, TextEdit } from '../../common/text-edits.ts';
import { mapred, mapreduce, simpleName, splitLibraryName } from './hadoop-names.ts';
import type { JobSite } from './job-site.ts';
import type { Program } from './program.ts';

/** Changes to one file, to be applied as one step. */
export interface SourceChange {
  readonly file: string;
  readonly edits: readonly TextEdit[];
  /** The one of them that the user should see. */
  readonly focus: TextEdit | undefined;
}

/** Gives the name by which new code refers to a class. */
export type Use = (qualifiedName: string) => string;

/** Packages that have a class of the same name as one that the pickers use, so that two wildcards are ambiguous. */
const HOMONYMS: Readonly<Record<string, readonly string[]>> = {
  Partitioner: [mapred('*'), mapreduce('*')],
  Reducer: [mapred('*'), mapreduce('*')],
  InputFormat: [mapred('*'), mapreduce('*')],
  InputSplit: [mapred('*'), mapreduce('*')],
  FileInputFormat: [mapred('*'), mapreduce('lib.input.*')],
  Text: ['org.w3c.dom.*'],
};

/** Collects edits to the file that configures a job, in that file's indentation and line ends. */
export class DriverEdit {
  private readonly edits: TextEdit[] = [];
  private readonly newImports = new Set<string>();
  private readonly place: SourceRange;
  private readonly lines: Lines;
  readonly host: OutlineClass;

  constructor(
    private readonly program: Program,
    private readonly site: JobSite,
  ) {
    this.place = site.last.range;
    this.lines = program.linesOf(this.place.file);
    const host = program.topLevelClassAt(this.place);
    if (!host) throw new Error('A call lies outside every class of the outline');
    this.host = host;
  }

  readonly use: Use = (name) => {
    const declared = this.program.findClass(name);
    if (declared && this.program.topLevelClassAt(declared.range) === this.host) {
      return declared === this.host ? simpleName(name) : declared.name.slice(this.host.name.length + 1);
    }
    const inPackage = declared ? (this.program.fileOf(declared.range)?.package ?? '') : splitLibraryName(name).package;
    const path = (declared?.name ?? name).slice(inPackage ? inPackage.length + 1 : 0);
    if (inPackage === this.program.fileOf(this.place)?.package) return path;
    return this.makeVisible(inPackage, path.split('.')[0] ?? path) ? path : `${inPackage}.${path}`;
  };

  /** Imports the class if need be. False if its simple name may mean another class. */
  private makeVisible(inPackage: string, simple: string): boolean {
    const name = `${inPackage}.${simple}`;
    const imports = [...(this.program.fileOf(this.place)?.imports.map((line) => line.name) ?? []), ...this.newImports];
    const holder = [...this.program.outline.classes.map((type) => type.name), ...imports].find(
      (other) => simpleName(other) === simple && other !== name,
    );
    if (holder) return false;
    if (imports.includes(name)) return true;
    const wildcard = `${inPackage}.*`;
    const hasRival = HOMONYMS[simple]?.some((rival) => rival !== wildcard && imports.includes(rival));
    if (hasRival) return false;
    if (!imports.includes(wildcard)) this.newImports.add(name);
    return true;
  }

  /** Makes every call of the setter pass this argument, or adds a call. */
  set(setter: string, argument: string): void {
    const ranges = this.callsOf(setter).flatMap((call) => call.arguments[0]?.range ?? []);
    for (const range of ranges) this.replace(range, argument);
    if (ranges.length === 0) this.addStatement(`${this.site.receiver}.${setter}(${argument});`);
  }

  unset(setter: string): void {
    for (const call of this.callsOf(setter)) {
      const { statement } = call;
      if (!call.wholeStatement) this.replace(call.range, '');
      else if (!this.standsAlone(statement)) this.replace(statement, '');
      else {
        const begin = { line: statement.begin.line, column: 1 };
        this.replace({ ...statement, begin, end: { line: statement.end.line + 1, column: 1 } }, '');
      }
    }
  }

  /** Goes just before the submission: the one place that is sure to run, and after the paths are set. */
  addStatement(code: string): void {
    const { submission, last } = this.site;
    const { statement } = submission ?? last;
    const newLine = this.lines.lineEnd + this.indentOf(statement);
    if (submission) this.insert(this.lines.offsetOf(statement.begin), code + newLine);
    else this.insert(this.lines.offsetOf(statement.end), newLine + code);
  }

  /** Adds a member, indented by two blanks a level, at the end of the top-level class. */
  addMember(code: string): void {
    const member = this.host.methods.find(({ range }) => range.begin.line > this.host.range.begin.line);
    const unit = (member && this.indentOf(member.range)) || '  ';
    const lines = code
      .trim()
      .split('\n')
      .map((line) => line && unit + line.replace(/^( {2})+/, (blanks) => unit.repeat(blanks.length / 2)));
    const closingBrace = this.lines.offsetOf(this.host.range.end) - 1;
    this.insert(closingBrace, ['', ...lines, ''].join(this.lines.lineEnd));
  }

  replace({ begin, end }: SourceRange, text: string): void {
    this.edits.push({ start: this.lines.offsetOf(begin), end: this.lines.offsetOf(end), text });
  }

  /** The focus is on the first edit, or with `'last'` on the last one made before this call. */
  finish(focusOn: 'first' | 'last' = 'first'): SourceChange {
    const focus = this.edits.at(focusOn === 'first' ? 0 : -1);
    const file = this.program.fileOf(this.place);
    for (const name of [...this.newImports].sort()) this.edits.push(importEdit(file, this.lines, name));
    return { file: this.place.file, edits: this.edits, focus };
  }

  private insert(offset: number, text: string): void {
    this.edits.push({ start: offset, end: offset, text });
  }

  private callsOf(setter: string): OutlineCall[] {
    return this.site.setters.filter(({ method }) => method === setter);
  }

  private indentOf({ begin }: SourceRange): string {
    return /^[ \t]*/.exec(this.lines.line(begin.line))?.[0] ?? '';
  }

  private standsAlone({ begin, end }: SourceRange): boolean {
    const before = this.lines.line(begin.line).slice(0, begin.column - 1);
    return `${before}${this.lines.line(end.line).slice(end.column - 1)}`.trim() === '';
  }
}
