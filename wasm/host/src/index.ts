// The part of the library that is the same in a browser and in Node.

export * from './api.ts';
export { CompileError, EngineError, MainClassError, messageOf } from './errors.ts';
export { isWithin, toWorkspacePath, WORKING_DIRECTORY } from './files/paths.ts';
export type * from './findings.ts';
export * from './link.ts';
export type * from './protocol.ts';
export * from './workspace.ts';
