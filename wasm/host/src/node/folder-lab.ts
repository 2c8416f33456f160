import { realpath } from 'node:fs/promises';
import { PoolLab } from '../pool/pool-lab.ts';
import type { Workspace } from '../workspace.ts';
import type { FolderRun, FolderSettings, NodeLab } from './api.ts';

export class FolderLab extends PoolLab implements NodeLab {
  async runInFolder(workspace: Workspace, { folder, named = [], ...settings }: FolderSettings): Promise<FolderRun> {
    if (process.platform === 'win32') throw new Error('On Windows, run jobs on real files in WSL.');
    const disk = { folder: await realpath(folder), named };
    const { run, made } = await this.execute(workspace, { disk, files: [] }, settings);
    return { ...run, made: made.map(({ path }) => path) };
  }
}
