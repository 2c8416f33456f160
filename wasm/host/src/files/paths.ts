// Paths have `/` between their parts, and no `.` or `..`.

/** Where a program that runs on a workspace's files finds itself. */
export const WORKING_DIRECTORY = '/workspace';

/** Whether `path` is `folder` or lies below it. The empty path is a workspace's top folder. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** The place in the workspace that an absolute path names: `/workspace/a/b` and `/a/b` are both `a/b`. */
export function toWorkspacePath(path: string): string {
  return path.slice(isWithin(path, WORKING_DIRECTORY) ? WORKING_DIRECTORY.length + 1 : 1);
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function comparePaths(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
