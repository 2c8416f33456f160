// Where files that the user brings belong in a workspace.

import { isSource, type WorkspaceFile } from '#host';

export const INPUT_FOLDER = 'input';

/** Hidden files, build products and a project's own paperwork. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/)|\.(class|jar)$/;
export const PROJECT_FILE = /^(readme|licen[sc]e|pom\.xml|\w+\.gradle)/i;

function withoutCommonFolder(files: readonly WorkspaceFile[]): readonly WorkspaceFile[] {
  const folder = /^[^/]+\//.exec(files[0]?.path ?? '')?.[0];
  if (!folder || !files.every(({ path }) => path.startsWith(folder))) return files;
  return withoutCommonFolder(files.map(({ path, data }) => ({ path: path.slice(folder.length), data })));
}

/** Data goes to the input folder, unless it comes as part of a project that has folders of its own. */
export function arrangeFiles(brought: readonly WorkspaceFile[]): WorkspaceFile[] {
  const files = withoutCommonFolder(brought.filter(({ path }) => !CLUTTER.test(path)));
  if (files.some(({ path }) => path.startsWith(`${INPUT_FOLDER}/`))) return [...files];
  const isProject = files.some(({ path }) => isSource(path));
  const staysPut = (path: string): boolean => isSource(path) || path.includes('/') || PROJECT_FILE.test(path);
  return files.map(({ path, data }) => ({
    path: isProject && staysPut(path) ? path : `${INPUT_FOLDER}/${path}`,
    data,
  }));
}
