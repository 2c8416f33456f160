import type { Reply, Request } from '../worker/messages.ts';

export interface Thread {
  post(request: Request, transfer: ArrayBuffer[]): void;
  /** An idle thread does not keep a Node process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

/** All that differs between a browser and Node on the pool's side. */
export interface Platform {
  readonly cores: number;
  /** Whether workers can read a Blob piece by piece. If not, they are given its bytes. */
  readonly readsBlobs: boolean;
  compileEngine(): Promise<WebAssembly.Module>;
  /** A thread that fails or ends by itself gives a crash as its last reply. */
  startThread(onReply: (reply: Reply) => void): Thread;
}
