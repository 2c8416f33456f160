import type { TaskDescription, TaskResult } from '#engine';
import { EngineError } from '../errors.ts';
import type { Change } from '../files/files.ts';
import type { TaskOrder, TraceWindow } from '../protocol.ts';
import type { DiskAccess, Source } from '../worker/service.ts';
import type { Connection } from './connection.ts';
import type { Segments } from './segments.ts';

/** How long a worker may take to hear that its run is over: longer than the sort of a full map output buffer. */
export const GRACE_MILLISECONDS = 3_000;

/** A program and the files that it starts with. */
export interface Setting {
  readonly sources: readonly Source[];
  readonly disk: DiskAccess | null;
  readonly files: readonly Change[];
}

export interface Assignment {
  readonly order: TaskOrder;
  readonly description: TaskDescription;
  /** How many of the driver's changes to the files came before the order. */
  readonly changesBefore: number;
}

export interface TaskControls {
  readonly signal: AbortSignal;
  readonly window?: TraceWindow;
  readonly onProgress?: (fraction: number) => void;
}

interface Member {
  /** A CompileResult's JSON. */
  readonly compiled: Promise<string>;
  /** How many of the driver's changes it has; -1 until it has the first files too. */
  changesSeen: number;
}

let sessionCount = 0;

/** One program and its files, on each of the workers that take part in a run. */
export class Session {
  readonly id = sessionCount++;
  readonly #members = new Map<Connection, Member>();

  constructor(
    private readonly setting: Setting,
    private readonly segments: Segments,
    /** The driver's changes to the files, which grow as it runs. */
    private readonly changes: readonly Change[],
  ) {}

  /** Has the worker compile the program, unless it has. */
  join(worker: Connection): Member {
    let member = this.#members.get(worker);
    if (!member) {
      member = { compiled: worker.call('open', this.id, this.setting.sources, this.setting.disk), changesSeen: -1 };
      member.compiled.catch(() => {}); // If the worker has died, its next call says so.
      this.#members.set(worker, member);
    }
    return member;
  }

  /** Gives the driver's worker the first files, and none of the changes, which are its own. */
  seatDriver(worker: Connection): void {
    this.#updateFiles(worker, 0).changesSeen = Number.POSITIVE_INFINITY;
  }

  async runTask(
    worker: Connection,
    { order, description, changesBefore }: Assignment,
    { signal, window, onProgress }: TaskControls,
  ): Promise<{ result: TaskResult; reportJson: string }> {
    signal.throwIfAborted();
    this.#updateFiles(worker, changesBefore);
    try {
      await this.segments.gather(order, async (piece) => {
        const buffer = await worker.call('addInput', this.id, piece);
        signal.throwIfAborted();
        return buffer;
      });
      worker.send('startTask', this.id, description, window ?? null);
      for (;;) {
        const step = await worker.call('advanceTask', this.id, window !== undefined);
        signal.throwIfAborted();
        if ('result' in step) return step;
        onProgress?.(step.progress);
      }
    } catch (error) {
      if (this.#members.has(worker)) worker.send('dropTask', this.id);
      throw error;
    }
  }

  /** Resolves once no worker holds anything of the run. One that does not answer in time is ended. */
  async close(): Promise<void> {
    const workers = [...this.#members.keys()];
    this.#members.clear();
    await Promise.allSettled(workers.map((worker) => this.#leave(worker)));
  }

  async #leave(worker: Connection): Promise<void> {
    await worker.ready;
    const timer = setTimeout(() => worker.end(new EngineError('crash', 'it stopped answering')), GRACE_MILLISECONDS);
    await worker.call('close', this.id).finally(() => clearTimeout(timer));
  }

  #updateFiles(worker: Connection, changesWanted: number): Member {
    const member = this.join(worker);
    const first = member.changesSeen < 0 ? this.setting.files : [];
    const changes = this.changes.slice(Math.max(0, member.changesSeen), changesWanted);
    worker.send('applyChanges', this.id, [...first, ...changes]);
    member.changesSeen = Math.max(member.changesSeen, changesWanted);
    return member;
  }
}
