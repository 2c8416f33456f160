// Where files that the user brings belong in a workspace.

import { isSource, sizeOf, type Workspace, type WorkspaceFile } from '#host';

export const INPUT_FOLDER = 'input';

/** Hidden files, build products and a project's own paperwork. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/)|\.(class|jar)$/;
export const PROJECT_FILE = /^(readme|licen[sc]e|pom\.xml|\w+\.gradle)/i;

export function hasInputFolder(files: readonly WorkspaceFile[]): boolean {
  return files.some(({ path }) => path.startsWith(`${INPUT_FOLDER}/`));
}

export function totalSize(files: readonly WorkspaceFile[]): number {
  return files.reduce((sum, { data }) => sum + sizeOf(data), 0);
}

export function inputBytes({ files }: Workspace): number {
  return totalSize(files.filter(({ path }) => !isSource(path)));
}

function withoutCommonFolder(files: readonly WorkspaceFile[]): readonly WorkspaceFile[] {
  const folder = /^[^/]+\//.exec(files[0]?.path ?? '')?.[0];
  if (!folder || !files.every(({ path }) => path.startsWith(folder))) return files;
  return withoutCommonFolder(files.map(({ path, data }) => ({ path: path.slice(folder.length), data })));
}

/** Data goes to the input folder, unless it comes as part of a project that has folders of its own. */
export function arrangeFiles(brought: readonly WorkspaceFile[]): WorkspaceFile[] {
  const files = withoutCommonFolder(brought.filter(({ path }) => !CLUTTER.test(path)));
  if (hasInputFolder(files)) return [...files];
  const isProject = files.some(({ path }) => isSource(path));
  const staysPut = (path: string): boolean => isSource(path) || path.includes('/') || PROJECT_FILE.test(path);
  return files.map(({ path, data }) => ({
    path: isProject && staysPut(path) ? path : `${INPUT_FOLDER}/${path}`,
    data,
  }));
}
