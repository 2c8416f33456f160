import type { LabOptions } from '../api.ts';
import { NodeLab } from './node-lab.ts';
import { nodePlatform } from './platform.ts';

export * from '../index.ts';
export { MAX_WORKERS } from '../pool/pool-lab.ts';
export { Confinement } from './confinement.ts';
export { MARKER } from './ledger.ts';
export type { FolderRun, FolderSettings, NodeLab } from './node-lab.ts';
export { PathPattern } from './path-pattern.ts';

/** Starts loading the engine and its first workers. They keep the process alive only while they work. */
export function createLab(options?: LabOptions): NodeLab {
  return new NodeLab(nodePlatform(new URL('.', import.meta.url)), options);
}
