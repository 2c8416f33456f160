import { realpath } from 'node:fs/promises';
import type { Check, CheckSettings } from '../api.ts';
import { type FilePlace, PoolLab } from '../pool/pool-lab.ts';
import type { Workspace } from '../workspace.ts';
import type { FolderPlace, FolderRun, FolderSettings, NodeLab } from './api.ts';

export class FolderLab extends PoolLab implements NodeLab {
  async runInFolder(workspace: Workspace, { folder, named, ...settings }: FolderSettings): Promise<FolderRun> {
    const { run, made } = await this.execute(workspace, await onDisk(folder, named), settings);
    return { ...run, made: made.map(({ path }) => path) };
  }

  async checkInFolder(
    workspace: Workspace,
    { folder, named, ...settings }: FolderPlace & CheckSettings,
  ): Promise<Check> {
    return this.checkIn(workspace, await onDisk(folder, named), settings);
  }
}

async function onDisk(folder: string, named: readonly string[] = []): Promise<FilePlace> {
  if (process.platform === 'win32') throw new Error('On Windows, run jobs on real files in WSL.');
  return { disk: { folder: await realpath(folder), named }, files: [] };
}
