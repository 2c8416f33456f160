import { messageOf } from '#host';
import { unzip, zip } from './archive.ts';

const METHODS = { unzip, zip };

export type Methods = typeof METHODS;
export type Answer<T> = { readonly result: T } | { readonly fault: string };

self.onmessage = async ({ data: { method, args } }: MessageEvent<{ method: keyof Methods; args: unknown[] }>) => {
  try {
    self.postMessage({ result: await Reflect.apply(METHODS[method], null, args) });
  } catch (error) {
    self.postMessage({ fault: messageOf(error) });
  }
};
