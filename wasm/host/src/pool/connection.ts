import { EngineError, messageOf } from '../errors.ts';
import { type Method, type Reply, type Request, transferablesOf } from '../worker/messages.ts';
import type { Service } from '../worker/service.ts';
import type { Platform, Thread } from './platform.ts';

interface Caller {
  resolve(result: never): void;
  reject(error: Error): void;
}

/** The pool's end of one worker. Once the worker has died, every call rejects with the cause. */
export class Connection {
  readonly #thread: Thread;
  readonly #callers: Caller[] = [];
  /** Settles when the engine has started, or cannot. */
  readonly ready: Promise<void>;
  #started = false;
  #death: Error | undefined;

  constructor(
    readonly index: number,
    platform: Platform,
    module: Promise<WebAssembly.Module>,
  ) {
    this.#thread = platform.startThread((reply) => this.#receive(reply));
    this.ready = module
      .then((module) => this.#request({ module }))
      .then(
        () => {
          this.#started = true;
        },
        (error: unknown) => this.end(new EngineError('load', messageOf(error))),
      );
  }

  get alive(): boolean {
    return this.#death === undefined;
  }

  /** Calls are made in order, so one need not wait for the last before making the next. */
  async call<M extends Method>(method: M, ...args: Parameters<Service[M]>): Promise<ReturnType<Service[M]>> {
    await this.ready;
    return this.#request({ method, args });
  }

  /** A call whose result is not needed. If the worker dies of it, the next call says so. */
  send<M extends Method>(method: M, ...args: Parameters<Service[M]>): void {
    this.call(method, ...args).catch(() => {});
  }

  end(cause: Error): void {
    if (this.#death) return;
    this.#death = cause;
    this.#thread.terminate();
    for (const caller of this.#callers.splice(0)) caller.reject(cause);
  }

  #request<T>(request: Request): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#death) throw this.#death;
      this.#thread.post(request, transferablesOf(request));
      if (this.#callers.push({ resolve, reject }) === 1) this.#thread.setBusy(true);
    });
  }

  #receive(reply: Reply): void {
    if ('crash' in reply) {
      this.end(new EngineError(this.#started ? 'crash' : 'load', reply.crash));
      return;
    }
    this.#callers.shift()?.resolve(reply.result as never);
    if (this.#callers.length === 0) this.#thread.setBusy(false);
  }
}
