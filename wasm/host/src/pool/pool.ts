import { Connection } from './connection.ts';
import type { Platform } from './platform.ts';

/** Enough for a small job. More start only when tasks are waiting, as each costs 30 ms or more. */
const WARM_WORKERS = 2;
const IDLE_MILLISECONDS = 100;

export interface Wishes {
  /** A worker that will not do. */
  readonly avoid?: Connection | undefined;
  /** Starts at once on a spare worker, if one is free. */
  readonly takesSpare?: boolean;
}

interface Claim extends Pick<Wishes, 'avoid'> {
  readonly signal: AbortSignal;
  grant(worker: Connection): void;
  refuse(error: unknown): void;
}

/** Workers that share one compiled engine. Each runs one task at a time, beside any drivers that it holds. */
export class Pool {
  readonly #workers: Connection[] = [];
  readonly #busy = new Set<number>();
  readonly #claims: Claim[] = [];
  #module: Promise<WebAssembly.Module> | undefined;
  #preparing: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(
    private readonly platform: Platform,
    readonly size: number,
    /** How many more may share the cores, for tasks that ask. */
    readonly spares: number,
  ) {
    this.warmWorkers();
  }

  /** The worker with this index, started or replaced if need be. */
  worker(index: number): Connection {
    if (this.#closed) throw closedError();
    const existing = this.#workers[index];
    if (existing?.alive) return existing;
    const worker = new Connection(index, this.platform, this.#engine());
    this.#workers[index] = worker;
    return worker;
  }

  warmWorkers(): Connection[] {
    return Array.from({ length: Math.min(this.size, WARM_WORKERS) }, (_, index) => this.worker(index));
  }

  /** Has the warm workers get ready for the next edit, after a pause in which to show this one's result. */
  prepareWhenIdle(): void {
    clearTimeout(this.#preparing);
    this.#preparing = setTimeout(() => {
      for (const worker of this.#workers.slice(0, WARM_WORKERS)) worker?.send('prepareNext');
    }, IDLE_MILLISECONDS);
  }

  /** Runs `task` once a worker is free of tasks. First come, first served. */
  async withWorker<T>(task: (worker: Connection) => Promise<T>, signal: AbortSignal, wishes: Wishes = {}): Promise<T> {
    const worker = await new Promise<Connection>((grant, refuse) => {
      const claim = { avoid: this.size > 1 ? wishes.avoid : undefined, signal, grant, refuse };
      const spare = wishes.takesSpare ? this.#firstFree(this.size, this.spares) : undefined;
      if (spare !== undefined) return this.#grant(claim, spare);
      this.#claims.push(claim);
      this.#grantClaims();
    });
    try {
      return await task(worker);
    } finally {
      this.#busy.delete(worker.index);
      this.#grantClaims();
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#preparing);
    for (const worker of this.#workers) worker?.end(closedError());
  }

  #firstFree(from: number, count: number, avoid?: Connection): number | undefined {
    for (let index = from; index < from + count; index++) {
      if (!this.#busy.has(index) && index !== avoid?.index) return index;
    }
    return undefined;
  }

  #grantClaims(): void {
    for (let at = 0; this.#firstFree(0, this.size) !== undefined; ) {
      const claim = this.#claims[at];
      if (!claim) return;
      const index = this.#firstFree(0, this.size, claim.avoid);
      if (index === undefined) {
        at++;
      } else {
        this.#claims.splice(at, 1);
        this.#grant(claim, index);
      }
    }
  }

  #grant({ signal, grant, refuse }: Claim, index: number): void {
    try {
      signal.throwIfAborted();
      grant(this.worker(index));
      this.#busy.add(index);
    } catch (error) {
      refuse(error);
    }
  }

  #engine(): Promise<WebAssembly.Module> {
    this.#module ??= this.platform.compileEngine().catch((error: unknown) => {
      this.#module = undefined;
      throw error;
    });
    return this.#module;
  }
}

function closedError(): Error {
  return new Error('The lab is closed.');
}
