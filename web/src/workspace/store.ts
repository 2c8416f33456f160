import { batch, signal } from '@preact/signals';
import { createWorkspace, type FileData, type LinkView, type Workspace, type WorkspaceFile } from '#host';
import type { Lesson } from '../lessons/course.ts';
import { dataOf } from './texts.ts';

/** A workspace as it was opened. */
export interface Opening {
  readonly workspace: Workspace;
  /** The sample that it is, or that it began as. */
  readonly sample?: string | undefined;
  /** The lesson that it is an attempt at. */
  readonly lesson?: Lesson | undefined;
  readonly view?: LinkView | undefined;
}

export const workspace = signal<Workspace>(createWorkspace({}));
export const opening = signal<Opening>({ workspace: workspace.peek() });

export function replaceWorkspace(next: Opening): void {
  batch(() => {
    opening.value = next;
    workspace.value = next.workspace;
  });
}

export function change(changes: Partial<Workspace>): void {
  workspace.value = { ...workspace.peek(), ...changes };
}

export function fileAt(path: string): WorkspaceFile | undefined {
  return workspace.value.files.find((file) => file.path === path);
}

function changeFile(path: string, changes: Partial<WorkspaceFile>): void {
  change({ files: workspace.peek().files.map((file) => (file.path === path ? { ...file, ...changes } : file)) });
}

export function setText(path: string, text: string): FileData {
  const data = dataOf(text);
  changeFile(path, { data });
  return data;
}

export function addFiles(files: readonly WorkspaceFile[]): void {
  change({ files: [...workspace.peek().files, ...files] });
}

export function renameFile(from: string, to: string): void {
  changeFile(from, { path: to });
}

export function deleteFile(path: string): void {
  change({ files: workspace.peek().files.filter((file) => file.path !== path) });
}
