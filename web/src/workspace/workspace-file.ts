// A workspace as a zip: its files, and its settings in one more.

import * as v from 'valibot';
import { readText, WORKSPACE_VERSION, type Workspace, type WorkspaceFile } from '#host';
import { dataOf } from './texts.ts';

const SETTINGS_PATH = 'shufflelab.json';

const Settings = v.object({
  version: v.literal(WORKSPACE_VERSION),
  args: v.array(v.string()),
  mainClass: v.nullable(v.string()),
  bindings: v.array(v.object({ path: v.string(), target: v.string() })),
  oneJvm: v.boolean(),
});

export function workspaceToFiles({ files, ...settings }: Workspace): WorkspaceFile[] {
  const others = files.filter(({ path }) => path !== SETTINGS_PATH);
  return [...others, { path: SETTINGS_PATH, data: dataOf(`${JSON.stringify(settings, null, 2)}\n`) }];
}

/** Null if the files hold no settings. Throws if the settings cannot be read. */
export async function workspaceFromFiles(files: readonly WorkspaceFile[]): Promise<Workspace | null> {
  const settings = files.find(({ path }) => path === SETTINGS_PATH);
  if (!settings) return null;
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Settings), await readText(settings.data));
  if (!parsed.success) throw new Error(`${SETTINGS_PATH}: ${v.summarize(parsed.issues)}`);
  return { ...parsed.output, files: files.filter((file) => file !== settings) };
}
