import { Connection } from './connection.ts';
import type { Platform } from './platform.ts';

/** Enough for a small job. More start only when tasks are waiting, as each costs 30 ms or more. */
const WARM_WORKERS = 2;

interface Claim {
  /** A worker that will not do. */
  readonly avoid: Connection | undefined;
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
  #closed = false;

  constructor(
    private readonly platform: Platform,
    readonly size: number,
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

  /** Runs `task` once a worker other than `avoid` is free of tasks. First come, first served. */
  async withWorker<T>(task: (worker: Connection) => Promise<T>, signal: AbortSignal, avoid?: Connection): Promise<T> {
    const worker = await this.#claim(signal, this.size > 1 ? avoid : undefined);
    try {
      return await task(worker);
    } finally {
      this.#busy.delete(worker.index);
      this.#grantClaims();
    }
  }

  close(): void {
    this.#closed = true;
    for (const worker of this.#workers) worker?.end(closedError());
  }

  #claim(signal: AbortSignal, avoid: Connection | undefined): Promise<Connection> {
    return new Promise((grant, refuse) => {
      this.#claims.push({ avoid, signal, grant, refuse });
      this.#grantClaims();
    });
  }

  #grantClaims(): void {
    for (let at = 0; this.#busy.size < this.size; ) {
      const claim = this.#claims[at];
      if (!claim) return;
      let index = 0;
      while (this.#busy.has(index) || index === claim.avoid?.index) index++;
      if (index >= this.size) {
        at++;
        continue;
      }
      this.#claims.splice(at, 1);
      try {
        claim.signal.throwIfAborted();
        claim.grant(this.worker(index));
        this.#busy.add(index);
      } catch (error) {
        claim.refuse(error);
      }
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
