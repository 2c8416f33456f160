import type { FileData, WorkspaceFile } from '#host';
import { baseName } from '../common/paths.ts';
import { inArchiveThread } from './archive-thread.ts';
import { workspace } from './store.ts';
import { workspaceToFiles } from './workspace-file.ts';

/** Long enough for the browser to have begun reading. */
const ADDRESS_LIFE_MILLIS = 60_000;

export function downloadFile(path: string, data: FileData): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  anchor.download = baseName(path);
  anchor.click();
  setTimeout(URL.revokeObjectURL, ADDRESS_LIFE_MILLIS, anchor.href);
}

export async function downloadZip(name: string, files: readonly WorkspaceFile[]): Promise<void> {
  downloadFile(name, await inArchiveThread('zip', files));
}

export function downloadWorkspace(): Promise<void> {
  return downloadZip('workspace.zip', workspaceToFiles(workspace.peek()));
}
