// What the compiler says about a program: core/java/syntax/source.h and core/java/compiler/outline.h as JSON.
// Types are written in full: "java.util.List<org.apache.hadoop.io.Text>", "a.Outer.Inner", "int[]".

/** As editors count: both from 1, columns in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface SourceRange {
  readonly file: string;
  readonly begin: Position;
  readonly end: Position;
}

/** A reason why a program does not compile. */
export interface Diagnostic extends SourceRange {
  readonly message: string;
  /** Qualified names, any of which would cure the error if imported. */
  readonly imports: readonly string[];
  /** The program may be right: it uses something of Java or Hadoop that ShuffleLab lacks. */
  readonly unsupported: boolean;
}

export interface OutlineSupertype {
  readonly name: string;
  /** Empty if raw. */
  readonly arguments: readonly string[];
}

export interface OutlineMember {
  /** `<init>` for a constructor. */
  readonly name: string;
  /** A field's type or a method's result. */
  readonly type: string;
  readonly parameters: readonly string[];
  /** The bits of core/java/common/modifiers.h. */
  readonly modifiers: number;
  readonly range: SourceRange;
  readonly overrides: boolean;
}

export interface OutlineClass {
  readonly name: string;
  readonly binaryName: string;
  readonly modifiers: number;
  /** Ends after the closing brace. */
  readonly range: SourceRange;
  /** Direct and indirect. */
  readonly supertypes: readonly OutlineSupertype[];
  readonly fields: readonly OutlineMember[];
  readonly methods: readonly OutlineMember[];
}

export interface OutlineArgument {
  readonly range: SourceRange;
  readonly type: string;
  /** The X of `X.class`, or empty. */
  readonly classLiteral: string;
  /** A constant expression's value, as string concatenation writes it. */
  readonly constant: string | null;
}

/** A call of a library method or constructor from the user's code. */
export interface OutlineCall {
  /** The class that declares it. */
  readonly owner: string;
  /** `<init>` for a constructor. */
  readonly method: string;
  readonly enclosingClass: string;
  readonly range: SourceRange;
  readonly receiver: SourceRange | null;
  /** The innermost statement that holds the call and stands directly in a block. */
  readonly statement: SourceRange;
  /** That statement is nothing but this call. */
  readonly wholeStatement: boolean;
  readonly arguments: readonly OutlineArgument[];
}

export interface OutlineImport {
  /** With `.*` for a wildcard. */
  readonly name: string;
  readonly range: SourceRange;
}

export interface OutlineFile {
  readonly path: string;
  readonly package: string;
  readonly packageRange: SourceRange | null;
  readonly imports: readonly OutlineImport[];
}

/** A program's declarations and calls, for tools that read and edit its source. */
export interface Outline {
  readonly files: readonly OutlineFile[];
  /** Top-level and member classes, in source order. */
  readonly classes: readonly OutlineClass[];
  /** In source order. */
  readonly calls: readonly OutlineCall[];
}

export interface Compilation {
  /** In file and line order. A program with errors cannot run. */
  readonly diagnostics: readonly Diagnostic[];
  /** The binary names of the classes that declare `main`. */
  readonly mainClasses: readonly string[];
  /** As much as could be understood, even with errors. */
  readonly outline: Outline;
}
