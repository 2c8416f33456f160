import type { LabOptions } from '../api.ts';
import type { NodeLab } from './api.ts';
import { FolderLab } from './folder-lab.ts';
import { nodePlatform } from './platform.ts';

export * from '../index.ts';
export type * from './api.ts';

/** Starts loading the engine and its first workers. They keep the process alive only while they work. */
export function createLab(options?: LabOptions): NodeLab {
  return new FolderLab(nodePlatform(new URL('.', import.meta.url)), options);
}
