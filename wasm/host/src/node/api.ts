// What the library offers in Node alone.

import type { Check, CheckSettings, Lab, Run, RunSettings } from '../api.ts';
import type { Workspace } from '../workspace.ts';

export interface NodeLab extends Lab {
  /**
   * Runs the workspace's sources on the files of a real folder, and writes there. The program may delete or replace
   * only what ShuffleLab wrote.
   */
  runInFolder(workspace: Workspace, settings: FolderSettings): Promise<FolderRun>;
  /** Checks them on the files of a real folder, and writes nothing. An earlier run's output is not in its way. */
  checkInFolder(workspace: Workspace, settings: FolderPlace & Omit<CheckSettings, 'after'>): Promise<Check>;
}

export interface FolderSettings extends FolderPlace, RunSettings {}

export interface FolderPlace {
  /** The program's working directory. */
  readonly folder: string;
  /** Files and folders outside it that the program may reach too. They may hold Hadoop's wildcards. */
  readonly named?: readonly string[];
}

export interface FolderRun extends Run {
  /** The real paths of the files and folders that the program made and left. `files` is empty. */
  readonly made: readonly string[];
}
