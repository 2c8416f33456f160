import {
  type Check,
  type CheckSettings,
  type Compilation,
  type ConsoleOutput,
  type Lab,
  type LabOptions,
  MAX_WORKERS,
  type Run,
  type RunSettings,
} from '../api.ts';
import { EngineError } from '../errors.ts';
import { type Change, survivors } from '../files/files.ts';
import type { CleanedSource, CompileResult, Completion, Declaration, Outline, Place, Report } from '../protocol.ts';
import type { Source } from '../worker/service.ts';
import { isSource, pathsFault, readBytes, readText, type Workspace } from '../workspace.ts';
import { check } from './checking.ts';
import { Execution, type Plan } from './execution.ts';
import type { Platform } from './platform.ts';
import { Pool } from './pool.ts';
import { Session, type Setting } from './session.ts';

/** The files that a program runs on. */
export type FilePlace = Omit<Setting, 'sources'>;

export class PoolLab implements Lab {
  readonly #platform: Platform;
  readonly #pool: Pool;

  constructor(platform: Platform, options: LabOptions = {}) {
    const { workers = Math.min(MAX_WORKERS, Math.max(2, platform.cores)) } = options;
    if (!Number.isInteger(workers) || workers < 1 || workers > MAX_WORKERS) {
      throw new RangeError(`The number of workers must be a whole number from 1 to ${MAX_WORKERS}, not ${workers}.`);
    }
    this.#platform = platform;
    this.#pool = new Pool(platform, workers, options.workers === undefined ? Math.floor(workers / 2) : 0);
  }

  async cleanSource(text: string): Promise<CleanedSource> {
    return JSON.parse(await retryAfterCrash(() => this.#pool.worker(0).call('cleanSource', text)));
  }

  async compile(workspace: Workspace): Promise<Compilation> {
    const sources = await sourcesOf(workspace);
    const json = await retryAfterCrash(() => this.#pool.worker(0).call('compile', sources));
    const { errors, mainClasses, outline }: CompileResult & { outline: Outline } = JSON.parse(json);
    return { diagnostics: errors, mainClasses, outline };
  }

  async declarationAt(workspace: Workspace, place: Place): Promise<Declaration | null> {
    const sources = await sourcesOf(workspace);
    return JSON.parse(await retryAfterCrash(() => this.#pool.worker(0).call('declarationAt', sources, place)));
  }

  async completionsAt(workspace: Workspace, place: Place): Promise<Completion[]> {
    const sources = await sourcesOf(workspace);
    return JSON.parse(await retryAfterCrash(() => this.#pool.worker(0).call('completionsAt', sources, place)));
  }

  async run(workspace: Workspace, settings: RunSettings = {}): Promise<Run> {
    const { run } = await this.execute(workspace, await this.#inMemory(workspace), settings);
    this.#pool.prepareWhenIdle();
    return run;
  }

  async check(workspace: Workspace, settings: CheckSettings = {}): Promise<Check> {
    return this.checkIn(workspace, await this.#inMemory(workspace), settings);
  }

  close(): void {
    this.#pool.close();
  }

  /** Runs the workspace's sources on the given files, and also returns all that the program made. */
  protected async execute(
    workspace: Workspace,
    place: FilePlace,
    { signal, onProgress, onConsole, ...options }: RunSettings,
  ): Promise<{ run: Run; made: Change[] }> {
    const setting = { ...place, sources: await sourcesOf(workspace) };
    const request = requestOf(workspace, options);
    const newConsole = withoutRepeats(onConsole);
    let earlier: Execution | undefined;
    return retryAfterCrash(async (restartedAfter) => {
      const plan = { setting, request, wantedMain: workspace.mainClass, signal, onProgress, onConsole: newConsole() };
      const execution = new Execution(this.#pool, plan, earlier);
      earlier = execution;
      const { result, ...outcome } = await execution.run();
      const report: Report = JSON.parse(outcome.reportJson);
      const made = survivors(execution.changes);
      const files = made.flatMap((change) =>
        change.kind === 'file' ? [{ path: change.path, data: change.data }] : [],
      );
      const replay = this.#replayOf(setting, execution);
      return {
        run: { ...result, ...outcome, report, files, timeline: execution.timeline, restartedAfter, replay },
        made,
      };
    });
  }

  protected async checkIn(
    workspace: Workspace,
    place: FilePlace,
    { signal, after, onFindings, ...options }: CheckSettings,
  ): Promise<Check> {
    const setting = { ...place, sources: await sourcesOf(workspace) };
    const plan = {
      setting,
      request: requestOf(workspace, options),
      wantedMain: workspace.mainClass,
      signal,
      after,
      onFindings,
    };
    // Not the first worker, which compiles for the editor and holds the drivers.
    return retryAfterCrash(() => check(this.#pool.worker(Math.min(1, this.#pool.size - 1)), plan));
  }

  async #inMemory(workspace: Workspace): Promise<FilePlace> {
    const fault = pathsFault(workspace.files.map(({ path }) => path));
    if (fault) throw new RangeError(`The workspace cannot be run: ${fault}.`);
    const files = await Promise.all(
      workspace.files.map(async ({ path, data }): Promise<Change> => {
        return { kind: 'file', path, data: this.#platform.readsBlobs ? data : await readBytes(data) };
      }),
    );
    return { disk: null, files };
  }

  #replayOf(setting: Setting, { assignments, segments, changes }: Execution): Run['replay'] {
    return async (task, window, signal = new AbortController().signal) => {
      const assignment = assignments.get(task);
      if (!assignment) throw new RangeError(`No worker ran a task with the id ${task}.`);
      const session = new Session(setting, segments, changes);
      try {
        const { reportJson } = await retryAfterCrash(() =>
          this.#pool.withWorker((worker) => session.runTask(worker, assignment, { signal, window }), signal),
        );
        return JSON.parse(reportJson);
      } finally {
        await session.close();
      }
    };
  }
}

function requestOf({ args, bindings, oneJvm }: Workspace, { fallbackInput, ...options }: RunSettings): Plan['request'] {
  return {
    arguments: [...args],
    bindings: [...bindings],
    fallbackInput,
    options: { ...options, startMillis: options.startMillis ?? Date.now(), oneJvm },
  };
}

function sourcesOf({ files }: Workspace): Promise<Source[]> {
  const sources = files.filter(({ path }) => isSource(path));
  return Promise.all(sources.map(async ({ path, data }) => ({ path, text: await readText(data) })));
}

/** A worker may die of another run's task, so its other work gets a second chance, and is told the cause. */
async function retryAfterCrash<T>(attempt: (crash: string | null) => Promise<T>): Promise<T> {
  try {
    return await attempt(null);
  } catch (error) {
    if (error instanceof EngineError && error.fault === 'crash') return attempt(error.reason);
    throw error;
  }
}

/** Makes a listener for each pass through a program. A later pass prints the same, so what was heard is left out. */
function withoutRepeats(listener: RunSettings['onConsole']): () => (output: ConsoleOutput) => void {
  let heard = 0;
  return () => {
    let printed = 0;
    return (output) => {
      const bytes = output.bytes.subarray(Math.max(0, heard - printed));
      printed += output.bytes.length;
      heard = Math.max(heard, printed);
      if (bytes.length > 0) listener?.({ ...output, bytes });
    };
  };
}
