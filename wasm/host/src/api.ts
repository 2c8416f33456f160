// What the library offers, in a browser and in Node alike.

import type { CheckResult } from './findings.ts';
import type {
  CleanedSource,
  Completion,
  Declaration,
  Diagnostic,
  Outline,
  Place,
  Report,
  RunOptions,
  RunProgress,
  RunResult,
  TaskKind,
  TaskReport,
  TraceWindow,
} from './protocol.ts';
import type { Workspace, WorkspaceFile } from './workspace.ts';

/** Each worker holds an engine of its own, of 30 MB or more. */
export const MAX_WORKERS = 256;

export interface LabOptions {
  /** The most worker threads to use. By default about one per core, and at least two. Results do not depend on it. */
  readonly workers?: number | undefined;
}

/** Compiles and runs programs on a pool of workers, never on the caller's thread. Calls may overlap. */
export interface Lab {
  /** Removes the line numbers, byte order mark and odd spaces of code that was copied from a web page. */
  cleanSource(text: string): Promise<CleanedSource>;
  compile(workspace: Workspace): Promise<Compilation>;
  declarationAt(workspace: Workspace, place: Place): Promise<Declaration | null>;
  /** The names that could be typed there, nearest scope first. The statement may be unfinished. */
  completionsAt(workspace: Workspace, place: Place): Promise<Completion[]>;
  /**
   * Runs the program on a copy of the workspace's files. A failed job is a result, with its `exitStatus` and `report`.
   * Rejects with a CompileError, a MainClassError, an EngineError or the signal's reason.
   */
  run(workspace: Workspace, settings?: RunSettings): Promise<Run>;
  /**
   * Runs the program again in the other ways that Hadoop might, and says where that matters. Rejects as `run` does.
   */
  check(workspace: Workspace, settings?: CheckSettings): Promise<Check>;
  /** Ends the workers. */
  close(): void;
}

export interface Compilation {
  /** In file and line order. A program with errors cannot run. */
  readonly diagnostics: readonly Diagnostic[];
  /** The binary names of the classes that declare `main`. */
  readonly mainClasses: readonly string[];
  /** As much as could be understood, even with errors. */
  readonly outline: Outline;
}

export interface RunSettings extends Omit<RunOptions, 'oneJvm'> {
  readonly signal?: AbortSignal | undefined;
  /** If set, a job's input path that does not exist is bound to this path of the workspace. */
  readonly fallbackInput?: string | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Gets all that the program prints, in task order, while it runs. */
  readonly onConsole?: ((output: ConsoleOutput) => void) | undefined;
}

export interface CheckSettings
  extends Pick<RunSettings, 'signal' | 'fallbackInput' | 'seed' | 'startMillis' | 'stepBudget'> {
  /** A run of the same workspace. It spares the checks a run of their own on the whole input. */
  readonly after?: Pick<Run, 'jobs' | 'report'> | undefined;
  /** Gets the findings before their inputs are shrunk, which may take longer than finding them. */
  readonly onFindings?: ((result: CheckResult) => void) | undefined;
}

export interface Check extends CheckResult {
  /** Null if the settings have `after`. Its report holds the findings. */
  readonly ownRun: (RunResult & Pick<Run, 'reportJson'>) | null;
}

export interface Progress extends RunProgress {
  /** How much of the current job is done, from 0 to 1. */
  readonly fraction: number;
}

export interface ConsoleOutput {
  /** A task's id; null for the driver. */
  readonly task: number | null;
  readonly stream: 'out' | 'err';
  readonly bytes: Uint8Array;
}

/** One attempt at a task. Times are milliseconds since the run began. */
export interface TaskSpan {
  /** The id of its TaskReport. */
  readonly task: number;
  readonly job: number;
  readonly kind: TaskKind;
  readonly index: number;
  readonly worker: number;
  readonly start: number;
  readonly end: number;
  /** Its worker died. */
  readonly lost: boolean;
}

export interface Run extends RunResult {
  readonly mainClass: string;
  readonly report: Report;
  /** The report as JSON text, in which a counter beyond 2^53 keeps every digit. */
  readonly reportJson: string;
  /** The files that the program wrote and left, by path. `toWorkspacePath` turns a report's path into one of these. */
  readonly files: readonly WorkspaceFile[];
  /** Empty in One JVM mode, where the driver runs the tasks itself. */
  readonly timeline: readonly TaskSpan[];
  /** Why the run began a second time: what its driver's worker died of. */
  readonly restartedAfter: string | null;
  /** Runs one task of the timeline again, to trace other records. The run's segments live as long as this function. */
  readonly replay: (task: number, window: TraceWindow, signal?: AbortSignal) => Promise<TaskReport>;
}
