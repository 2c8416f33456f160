import type { Progress, RunSettings, TaskSpan } from '../api.ts';
import { CompileError, EngineError, MainClassError } from '../errors.ts';
import type { Change } from '../files/files.ts';
import type { CompileResult, RunProgress, RunRequest, RunResult } from '../protocol.ts';
import type { RunStep, TaskAnswer } from '../worker/service.ts';
import type { Connection } from './connection.ts';
import type { Pool } from './pool.ts';
import { isSmall, leftOverOrders, runInTurn } from './scheduling.ts';
import { Segments } from './segments.ts';
import { type Assignment, Session, type Setting } from './session.ts';

export interface Plan extends Pick<RunSettings, 'signal' | 'onProgress' | 'onConsole'> {
  readonly setting: Setting;
  readonly wantedMain: string | null;
  readonly request: Omit<RunRequest, 'mainClass'>;
}

export interface Outcome {
  readonly mainClass: string;
  readonly result: RunResult;
  readonly reportJson: string;
}

/**
 * One pass through a program. The engine decides what runs when; this carries its orders to the pool's workers, and
 * their answers back to the driver.
 */
export class Execution {
  readonly changes: Change[] = [];
  readonly segments = new Segments();
  /** By task id. */
  readonly assignments = new Map<number, Assignment>();
  readonly timeline: TaskSpan[] = [];

  readonly #session: Session;
  readonly #driver: Connection;
  readonly #over = new AbortController();
  readonly #began = performance.now();
  readonly #answers: TaskAnswer[] = [];
  /** How far each running task is, by id. */
  readonly #running = new Map<number, number>();
  #progress: RunProgress | undefined;
  #wake = (): void => {};

  /** After an `earlier` pass whose driver died, this one undoes its changes and keeps tasks off the driver's worker. */
  constructor(
    private readonly pool: Pool,
    private readonly plan: Plan,
    private readonly earlier?: Execution,
  ) {
    this.#session = new Session(plan.setting, this.segments, this.changes);
    this.#driver = pool.worker(0);
  }

  async run(): Promise<Outcome> {
    const { signal } = this.plan;
    const cancel = (): void => this.#over.abort(signal?.reason);
    const over = new Promise<never>((_, reject) => {
      this.#over.signal.addEventListener('abort', () => reject(this.#over.signal.reason));
    });
    signal?.addEventListener('abort', cancel);
    if (signal?.aborted) cancel();
    try {
      return await Promise.race([over, this.#drive()]);
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#over.abort();
      await this.#session.close();
    }
  }

  async #drive(): Promise<Outcome> {
    const mainClass = await this.#start();
    const { id } = this.#session;
    for (;;) {
      const step = await this.#driver.call('advanceRun', id, this.#answers.splice(0));
      this.#over.signal.throwIfAborted();
      this.#follow(step);
      if (step.state === 'finished') break;
      if (step.state === 'waiting' && this.#answers.length === 0) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
      this.#over.signal.throwIfAborted();
    }
    const { resultJson, reportJson } = await this.#driver.call('describeRun', id);
    return { mainClass, result: JSON.parse(resultJson), reportJson };
  }

  async #start(): Promise<string> {
    this.#over.signal.throwIfAborted();
    const { request, wantedMain } = this.plan;
    const { compiled } = this.#session.join(this.#driver);
    // The other workers compile while the driver plans the job.
    if (!request.options?.oneJvm) for (const worker of this.pool.warmWorkers()) this.#session.join(worker);
    const { errors, mainClasses }: CompileResult = JSON.parse(await compiled);
    this.#over.signal.throwIfAborted();
    if (errors.length > 0) throw new CompileError(errors);
    const mainClass = chooseMainClass(wantedMain, mainClasses);
    this.#session.seatDriver(this.#driver);
    this.#driver.send('startRun', this.#session.id, { ...request, mainClass }, this.earlier?.changes ?? []);
    return mainClass;
  }

  #follow({ changes, orders, console, progressJson }: RunStep): void {
    for (const change of changes) this.changes.push(change);
    const changesBefore = this.changes.length;
    const assignments = orders.map(
      ({ json, description }): Assignment => ({ order: JSON.parse(json), description, changesBefore }),
    );
    for (const assignment of assignments) this.assignments.set(assignment.order.id, assignment);
    if (assignments.length > 0) void this.#dispatch(assignments);
    for (const output of console) this.plan.onConsole?.(output);
    this.#progress = JSON.parse(progressJson);
    this.#reportProgress();
  }

  async #dispatch(waiting: Assignment[]): Promise<void> {
    const orders = waiting.map(({ order }) => order);
    const leftOver = leftOverOrders(orders, this.pool);
    const run = (assignment: Assignment): Promise<void> =>
      this.pool
        .withWorker((worker) => this.#runTask(worker, assignment), this.#over.signal, {
          avoid: this.earlier && this.#driver,
          takesSpare: leftOver.includes(assignment.order),
        })
        .catch((error: unknown) => this.#over.abort(error));
    // At the command line every worker starts cold, and the first ends a small job before another would have warmed up.
    if (this.plan.setting.disk && isSmall(orders)) {
      await runInTurn(waiting, run);
    }
    for (const assignment of waiting) void run(assignment);
  }

  async #runTask(worker: Connection, assignment: Assignment): Promise<void> {
    const { id, job, kind, index } = assignment.order;
    await worker.ready;
    const start = performance.now() - this.#began;
    const onProgress = (fraction: number): void => {
      this.#running.set(id, fraction);
      this.#reportProgress();
    };
    let answer: TaskAnswer;
    try {
      const { result } = await this.#session.runTask(worker, assignment, { signal: this.#over.signal, onProgress });
      this.segments.keep(id, result.output);
      answer = { id, summary: result.summary, files: result.files };
    } catch (error) {
      if (!(error instanceof EngineError) || error.fault === 'load') throw error;
      answer = { id, lost: error.reason };
    }
    const end = performance.now() - this.#began;
    this.timeline.push({ task: id, job, kind, index, worker: worker.index, start, end, lost: 'lost' in answer });
    this.#running.delete(id);
    this.#answers.push(answer);
    this.#wake();
  }

  #reportProgress(): void {
    if (this.#progress) this.plan.onProgress?.(withFraction(this.#progress, this.#running.values()));
  }
}

function withFraction(progress: RunProgress, running: Iterable<number>): Progress {
  let done = progress.mapsDone + progress.reducesDone;
  for (const fraction of running) done += fraction;
  return { ...progress, fraction: Math.min(1, done / Math.max(1, progress.maps + progress.reduces)) };
}

/** `wanted` may leave out the package. */
export function chooseMainClass(wanted: string | null, candidates: readonly string[]): string {
  if (wanted !== null && candidates.includes(wanted)) return wanted;
  const [match, other] = candidates.filter((name) => wanted === null || name.endsWith(`.${wanted}`));
  if (match === undefined || other !== undefined) throw new MainClassError(wanted, candidates);
  return match;
}
