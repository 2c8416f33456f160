import type { Outline, OutlineClass, OutlineFile, Position, SourceRange } from '#host';
import { Lines } from '../../common/text-edits.ts';

export const Modifier = { public: 0x1, private: 0x2, static: 0x8, interface: 0x200, abstract: 0x400 } as const;

function comparePositions(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

export function contains(outer: SourceRange, inner: SourceRange): boolean {
  return (
    outer.file === inner.file &&
    comparePositions(outer.begin, inner.begin) <= 0 &&
    comparePositions(inner.end, outer.end) <= 0
  );
}

/** Sources together with the outline that the compiler made of exactly that text. */
export class Program {
  private readonly lines: ReadonlyMap<string, Lines>;

  constructor(
    sources: ReadonlyMap<string, string>,
    readonly outline: Outline,
  ) {
    this.lines = new Map(Array.from(sources, ([path, text]) => [path, new Lines(text)]));
  }

  linesOf(file: string): Lines {
    return this.lines.get(file) ?? new Lines('');
  }

  fileOf(range: SourceRange): OutlineFile | undefined {
    return this.outline.files.find(({ path }) => path === range.file);
  }

  textOf({ file, begin, end }: SourceRange): string {
    const lines = this.linesOf(file);
    return lines.text.slice(lines.offsetOf(begin), lines.offsetOf(end));
  }

  /** By its source or its binary name. */
  findClass(name: string): OutlineClass | undefined {
    return this.outline.classes.find((type) => type.name === name || type.binaryName === name);
  }

  topLevelClassAt(range: SourceRange): OutlineClass | undefined {
    return this.outline.classes.find((type) => contains(type.range, range));
  }

  /** Whether code at `from` may use a declaration, leaving aside what inheritance allows. */
  isAccessible({ modifiers, range }: Pick<OutlineClass, 'modifiers' | 'range'>, from: SourceRange): boolean {
    if (modifiers & Modifier.public) return true;
    if (modifiers & Modifier.private) return this.topLevelClassAt(range) === this.topLevelClassAt(from);
    return this.fileOf(range)?.package === this.fileOf(from)?.package;
  }
}

export function typeArguments(type: OutlineClass | undefined, supertype: string): readonly string[] | undefined {
  return type?.supertypes.find(({ name }) => name === supertype)?.arguments;
}
