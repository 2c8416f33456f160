// A call goes from the pool (pool/connection.ts) to a worker (worker/serve.ts) as a message, and its result comes back
// as another. A worker answers in order, and does nothing between calls.

import type { Service } from './service.ts';

export type Method = keyof Service;

/** The compiled engine comes first, and is answered once it has started. */
export type Request = { module: WebAssembly.Module } | { method: Method; args: unknown[] };

/** After a crash the worker's memory cannot be trusted, and the pool ends it. */
export type Reply = { result: unknown } | { crash: string };

/** A message's bare ArrayBuffers are handed over. Its Uint8Arrays are copied, and the sender may keep them. */
export function transferablesOf(value: unknown, found: ArrayBuffer[] = []): ArrayBuffer[] {
  if (value instanceof ArrayBuffer) found.push(value);
  else if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)) {
    for (const member of Object.values(value)) transferablesOf(member, found);
  }
  return found;
}
