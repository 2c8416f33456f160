import { realpath } from 'node:fs/promises';
import type { Run, RunSettings } from '../api.ts';
import { PoolLab } from '../pool/pool-lab.ts';
import type { Workspace } from '../workspace.ts';

export interface FolderSettings extends RunSettings {
  /** The program's working directory. */
  readonly folder: string;
  /** Files and folders outside it that the program may reach too. They may hold Hadoop's wildcards. */
  readonly named?: readonly string[];
}

export interface FolderRun extends Run {
  /** The real paths of the files and folders that the program made and left. `files` is empty. */
  readonly made: readonly string[];
}

export class NodeLab extends PoolLab {
  /**
   * Runs the workspace's sources on the files of a real folder, and writes there. The program may delete or replace
   * only what ShuffleLab wrote.
   */
  async runInFolder(workspace: Workspace, { folder, named = [], ...settings }: FolderSettings): Promise<FolderRun> {
    if (process.platform === 'win32') throw new Error('On Windows, run jobs on real files in WSL.');
    const disk = { folder: await realpath(folder), named };
    const { run, made } = await this.execute(workspace, { disk, files: [] }, settings);
    return { ...run, made: made.map(({ path }) => path) };
  }
}
