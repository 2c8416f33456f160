import type { Bytes, Checker, Engine, FileCall, Program, Run, Task, TaskDescription, TaskResult } from '#engine';
import type { ConsoleOutput } from '../api.ts';
import { messageOf } from '../errors.ts';
import type { Change, Files } from '../files/files.ts';
import type { Place, RunRequest, TraceWindow } from '../protocol.ts';

export interface Source {
  readonly path: string;
  readonly text: string;
}

/** A real folder that a program runs in, and the paths outside it that the user named. */
export interface DiskAccess {
  readonly folder: string;
  readonly named: readonly string[];
}

/** Without a DiskAccess, the files are in memory. */
export type FilesFactory = (disk: DiskAccess | null) => Files;

export interface InputPiece {
  /** Of the whole input. */
  readonly size: number;
  readonly offset: number;
  readonly length: number;
  /** Starts with the piece. */
  readonly buffer: ArrayBuffer;
}

export type TaskAnswer =
  | { readonly id: number; readonly summary: ArrayBuffer; readonly files: TaskResult['files'] }
  | { readonly id: number; readonly lost: string };

export interface RunStep {
  readonly state: ReturnType<Run['advance']>;
  readonly orders: ReturnType<Run['takeOrders']>;
  readonly changes: readonly Change[];
  readonly console: readonly ConsoleOutput[];
  readonly progressJson: string;
}

export type TaskStep = { readonly progress: number } | { readonly result: TaskResult; readonly reportJson: string };

export interface CheckStep {
  readonly isDone: boolean;
  readonly resultJson: string;
  /** Null until it is done. */
  readonly ownRun: { resultJson: string; reportJson: string } | null;
}

/** Long enough to hide the round trip to the pool, short enough that a cancelled run frees its worker unnoticed. */
const SLICE_MILLISECONDS = 25;
/** About two milliseconds' work between looks at the clock. */
const STEPS = 1_000_000;

/** What one worker holds of one run. */
interface Session {
  readonly program: Program;
  readonly files: Files;
  run?: Run | undefined;
  checker?: Checker | undefined;
  input?: Bytes | undefined;
  task?: Task | undefined;
}

/** What the pool can ask of a worker. Every method returns within about a slice. */
export class Service {
  readonly #engine: Engine;
  readonly #openFiles: FilesFactory;
  readonly #sessions = new Map<number, Session>();
  /** Kept because an editor compiles and then runs the same sources, and often changes only the input. */
  #latest: { readonly key: string; readonly program: Program; readonly willRun: boolean } | undefined;

  constructor(engine: Engine, openFiles: FilesFactory) {
    this.#engine = engine;
    this.#openFiles = openFiles;
  }

  /** Returns a CleanedSource's JSON. */
  cleanSource(text: string): string {
    return this.#engine.cleanSourceJson(text);
  }

  /** Returns a CompileResult's JSON, with the outline. */
  compile(sources: readonly Source[]): string {
    return this.#programOf(sources).compileResultJson(true);
  }

  declarationAt(sources: readonly Source[], { file, line, column }: Place): string {
    return this.#programOf(sources, false).declarationJson(file, line, column);
  }

  completionsAt(sources: readonly Source[], { file, line, column }: Place): string {
    return this.#programOf(sources, false).completionsJson(file, line, column);
  }

  /** Uses the pause after a run to make the next edit's faster. */
  prepareNext(): void {
    this.#latest?.program.prepareNext();
  }

  /** Returns a CompileResult's JSON, without the outline. */
  open(session: number, sources: readonly Source[], disk: DiskAccess | null): string {
    const program = this.#programOf(sources).clone();
    this.#sessions.set(session, { program, files: this.#openFiles(disk) });
    return program.compileResultJson(false);
  }

  applyChanges(session: number, changes: readonly Change[]): void {
    this.#session(session).files.apply(changes);
  }

  startRun(session: number, request: RunRequest, undo: readonly Change[]): void {
    const state = this.#session(session);
    state.files.undo(undo);
    state.run = new this.#engine.Run(state.program, fileCallOf(state.files), JSON.stringify(request));
  }

  advanceRun(session: number, answers: readonly TaskAnswer[]): RunStep {
    const { run, files } = this.#session(session);
    if (!run) throw new Error('The run has not started.');
    for (const answer of answers) {
      if ('lost' in answer) run.loseTask(answer.id, answer.lost);
      else run.completeTask(answer.id, answer.summary, answer.files);
    }
    const state = runSlice(() => run.advance(STEPS), 'running');
    const orders = run.takeOrders();
    // A file that the driver is still writing would be sent again after every slice.
    const changes = state === 'running' && orders.length === 0 ? [] : files.takeChanges();
    return { state, orders, changes, console: run.takeConsole(), progressJson: run.progressJson() };
  }

  describeRun(session: number): { resultJson: string; reportJson: string } {
    const { run } = this.#session(session);
    if (!run) throw new Error('The run has not started.');
    return { resultJson: run.resultJson(), reportJson: run.reportJson() };
  }

  startCheck(session: number, request: RunRequest, inputs: readonly string[] | null): void {
    const state = this.#session(session);
    state.checker = new this.#engine.Checker(state.program, fileCallOf(state.files), JSON.stringify(request), inputs);
  }

  advanceCheck(session: number): CheckStep {
    const { checker } = this.#session(session);
    if (!checker) throw new Error('The check has not started.');
    const isDone = runSlice(() => checker.advance(), false);
    const ownRun = isDone ? { resultJson: checker.ownRunJson(), reportJson: checker.reportJson() } : null;
    return { isDone, resultJson: checker.resultJson(), ownRun };
  }

  /** Stores one piece of the next task's input, and returns its buffer. */
  addInput(session: number, { size, offset, length, buffer }: InputPiece): ArrayBuffer {
    const state = this.#session(session);
    state.input ??= new this.#engine.Bytes(size);
    state.input.set(new Uint8Array(buffer, 0, length), offset);
    return buffer;
  }

  startTask(session: number, description: TaskDescription, window: TraceWindow | null): void {
    const state = this.#session(session);
    const input = state.input ?? new this.#engine.Bytes(0);
    state.task = new this.#engine.Task(state.program, fileCallOf(state.files), description, input, window);
    input.delete();
    state.input = undefined;
  }

  advanceTask(session: number, withReport: boolean): TaskStep {
    const state = this.#session(session);
    const { task } = state;
    if (!task) throw new Error('The task has not started.');
    if (!runSlice(() => task.advance(STEPS), false)) return { progress: task.progress() };
    const reportJson = withReport ? task.reportJson() : 'null';
    const result = task.takeResult();
    this.dropTask(session);
    return { result, reportJson };
  }

  dropTask(session: number): void {
    const state = this.#session(session);
    state.task?.delete();
    state.input?.delete();
    state.task = state.input = undefined;
  }

  close(session: number): void {
    this.dropTask(session);
    const { run, checker, program, files } = this.#session(session);
    run?.delete();
    checker?.delete();
    program.delete();
    files.close();
    this.#sessions.delete(session);
  }

  #session(id: number): Session {
    const session = this.#sessions.get(id);
    if (!session) throw new Error(`Session ${id} is not open.`);
    return session;
  }

  #programOf(sources: readonly Source[], willRun = true): Program {
    const key = JSON.stringify(sources);
    if (this.#latest?.key !== key || (willRun && !this.#latest.willRun)) {
      this.#latest?.program.delete();
      this.#latest = { key, willRun, program: new this.#engine.Program(sources, willRun) };
    }
    return this.#latest.program;
  }
}

/** Repeats `advance` while it returns `unfinished` and the slice has time left. */
function runSlice<T>(advance: () => T, unfinished: T): T {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  let state = advance();
  while (state === unfinished && performance.now() < deadline) state = advance();
  return state;
}

function fileCallOf(files: Files): FileCall {
  return (method, ...args) => {
    try {
      return { value: Reflect.apply(files[method], files, args) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  };
}
