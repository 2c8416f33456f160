import { createWorkspace, isSource, messageOf, pathsFault, readBytes, sizeOf, type WorkspaceFile } from '#host';
import { inform, warn } from '../common/notices.ts';
import { freePath } from '../common/paths.ts';
import { showLine } from '../editor/navigation.ts';
import { formatBytes } from '../i18n/translate.ts';
import { inArchiveThread } from './archive-thread.ts';
import { arrangeFiles, totalSize } from './arrange-files.ts';
import { cleanSources } from './clean-sources.ts';
import { openAndSave } from './session.ts';
import { addFiles, workspace } from './store.ts';
import { MAX_EDITABLE_BYTES } from './texts.ts';
import { workspaceFromFiles } from './workspace-file.ts';

/** A job's shuffle is held in the browser's memory. */
const MAX_OPENED_BYTES = 1024 ** 3;
/** Small files are read in so that they can be edited, but each run copies them to the workers. */
const MAX_BYTES_IN_MEMORY = 4 * 1024 * 1024;

async function filesUnder(entry: FileSystemEntry): Promise<WorkspaceFile[]> {
  if (entry.isFile) {
    const data = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), data }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: WorkspaceFile[] = [];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const child of entries) files.push(...(await filesUnder(child)));
  }
}

export function chosenFiles(files: Iterable<File>): WorkspaceFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, data: file }));
}

/** Must be called while the drop event lasts. */
export async function droppedFiles(transfer: DataTransfer): Promise<WorkspaceFile[]> {
  const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesUnder))).flat() : chosenFiles(transfer.files);
}

function unzip({ path, data }: WorkspaceFile, room: number): Promise<WorkspaceFile[] | null> {
  return inArchiveThread('unzip', new Blob([data]), room).catch((error: unknown) => {
    throw new Error(`${path}: ${messageOf(error)}`);
  });
}

/** Null if the result is too large. */
async function unpacked(files: readonly WorkspaceFile[]): Promise<WorkspaceFile[] | null> {
  let result: WorkspaceFile[] = [];
  for (const file of files) {
    const room = MAX_OPENED_BYTES - totalSize(result);
    const isZip = file.path.toLowerCase().endsWith('.zip');
    const inside = isZip ? await unzip(file, room) : [file];
    if (!inside || totalSize(inside) > room) return null;
    result = result.concat(inside);
  }
  return result;
}

function withSmallOnesRead(files: readonly WorkspaceFile[]): Promise<WorkspaceFile[]> {
  let room = MAX_BYTES_IN_MEMORY;
  return Promise.all(
    files.map(async ({ path, data }) => {
      const isSmall = isSource(path) || sizeOf(data) <= Math.min(room, MAX_EDITABLE_BYTES);
      if (isSmall) room -= sizeOf(data);
      return { path, data: isSmall ? await readBytes(data) : data };
    }),
  );
}

/** Sources start a new workspace, with the present input if they bring none. Data alone joins the present one. */
export async function openFiles(brought: readonly WorkspaceFile[]): Promise<void> {
  const all = await unpacked(brought);
  if (!all) return warn({ key: 'open.tooLarge', values: { limit: formatBytes(MAX_OPENED_BYTES) } });
  const fault = pathsFault(all.map(({ path }) => path));
  if (fault) throw new Error(fault);
  const saved = await workspaceFromFiles(all);
  const files = await cleanSources(await withSmallOnesRead(saved?.files ?? arrangeFiles(all)));
  const present = workspace.peek().files;
  if (saved) return openAndSave({ ...saved, files });
  if (files.length === 0) return warn({ key: 'open.nothing' });
  if (!files.some(({ path }) => isSource(path))) return addData(files, new Set(present.map(({ path }) => path)));
  const input = files.every(({ path }) => isSource(path)) ? present.filter(({ path }) => !isSource(path)) : [];
  openAndSave({ ...createWorkspace({}), files: [...files, ...input] });
}

function addData(files: readonly WorkspaceFile[], taken: Set<string>): void {
  const placed = files.map(({ path: wanted, data }) => {
    const path = freePath(wanted, taken);
    taken.add(path);
    return { path, data };
  });
  const fault = pathsFault([...taken]);
  if (fault) throw new Error(fault);
  addFiles(placed);
  if (placed[0]) showLine({ path: placed[0].path, line: 1 });
  inform({ key: 'open.added', values: { count: placed.length, size: formatBytes(totalSize(placed)) } });
}
