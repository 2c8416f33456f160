// The part of the library that is the same in a browser and in Node.

export type * from './compilation.ts';
export * from './link.ts';
export * from './workspace.ts';
