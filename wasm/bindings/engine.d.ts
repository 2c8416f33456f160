// What engine.cpp gives to JavaScript. A handle holds WebAssembly memory until its `delete` is called.
// The JSON is described in wasm/host/src/protocol.ts, and the contracts in core/job's headers.

export interface FileInfo {
  name: string;
  isDirectory: boolean;
  length: number;
}

/** core/java/vm/environment.h has the contract. The byte arrays are valid only during the call, unless said. */
export interface FileSystem {
  workingDirectory(): string;
  stat(path: string): FileInfo | null;
  list(path: string): FileInfo[];
  read(path: string, offset: number, into: Uint8Array): number;
  create(path: string): void;
  append(path: string, bytes: Uint8Array<ArrayBuffer>, mayKeep?: boolean): void;
  makeDirectories(path: string): void;
  remove(path: string): void;
  rename(from: string, to: string): void;
}

/** Calls a method of a FileSystem. It must not throw, as that would unwind the engine. */
export type FileCall = (method: keyof FileSystem, ...args: unknown[]) => { value: unknown } | { error: string };

export interface Handle {
  /** Another handle to the same object, which lives until both are deleted. */
  clone(): this;
  delete(): void;
}

export interface Bytes extends Handle {
  /** Copies `source` to `offset`. */
  set(source: Uint8Array, offset: number): void;
}

export interface Program extends Handle {
  /** Compiles the parts of the library that this one has used, for the next that `willRun`. */
  prepareNext(): void;
  compileResultJson(withOutline: boolean): string;
  declarationJson(file: string, line: number, column: number): string;
  completionsJson(file: string, line: number, column: number): string;
}

/** Opaque. The orders that are taken together share one `configuration`. */
export interface TaskDescription {
  configuration: Uint8Array;
  rest: Uint8Array;
}

/** End to end. All but the last have one length. */
export type FilePieces = readonly ArrayBuffer[];

export interface Run extends Handle {
  advance(steps: number): 'running' | 'waiting' | 'finished';
  takeOrders(): { json: string; description: TaskDescription }[];
  completeTask(id: number, summary: ArrayBuffer, files: readonly FilePieces[]): void;
  loseTask(id: number, reason: string): void;
  takeConsole(): { task: number | null; stream: 'out' | 'err'; bytes: Uint8Array }[];
  progressJson(): string;
  resultJson(): string;
  reportJson(): string;
}

export interface TaskResult {
  summary: ArrayBuffer;
  files: FilePieces[];
  output: FilePieces;
}

export interface Task extends Handle {
  advance(steps: number): boolean;
  progress(): number;
  reportJson(): string;
  takeResult(): TaskResult;
}

export interface Checker extends Handle {
  advance(): boolean;
  resultJson(): string;
  ownRunJson(): string;
  reportJson(): string;
}

export interface Engine {
  Bytes: new (size: number) => Bytes;
  Program: new (sources: readonly { path: string; text: string }[], willRun: boolean) => Program;
  Run: new (program: Program, files: FileCall, requestJson: string) => Run;
  Checker: new (program: Program, files: FileCall, requestJson: string, inputs: readonly string[] | null) => Checker;
  /** Takes the contents of `input`. */
  Task: new (
    program: Program,
    files: FileCall,
    description: TaskDescription,
    input: Bytes,
    window: { first: number; count: number; seek?: { key: string } | { peer: number; position: number } } | null,
  ) => Task;
  cleanSourceJson(text: string): string;
  /** Runs a program, and names the library's methods that it has called. */
  rehearse(mainClass: string, source: string): string;
  /** Compiles them for the next program that `willRun`. */
  prepare(methods: string): void;
  /** After nothing but `prepare`, this may be copied to the start of a new engine's `wholeMemory`. */
  usedMemory(): Uint8Array;
  wholeMemory(): Uint8Array;
  /** The type and message of a C++ exception. */
  getExceptionMessage(exception: unknown): [string, string | undefined];
}

export default function createEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
