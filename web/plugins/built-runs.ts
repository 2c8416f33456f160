import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { createWorkspace, isSource, type Lab, readText, type Workspace } from '#host';
import { settingsFor } from '../src/run/run-settings.ts';
import type { BuiltRunData } from '../src/samples/built-run-data.ts';

/** The build bundles the library before the page. */
const LIBRARY = new URL('../../dist/lib/node.js', import.meta.url).href;

function readSample(folder: string): Workspace {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => isSource(path) || path.startsWith('input/'))
    .sort();
  return createWorkspace(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')])));
}

async function runSample(lab: Lab, folder: string): Promise<BuiltRunData> {
  const workspace = readSample(folder);
  const compilation = await lab.compile(workspace);
  // A fixed clock keeps the site's files the same from one build to the next.
  const { files, timeline, replay, ...run } = await lab.run(workspace, { ...settingsFor(workspace), startMillis: 0 });
  const tasks = run.jobs.flatMap(({ maps, reduces }) => [...maps, ...reduces]);
  if (!tasks.every(({ trace }) => trace?.complete)) throw new Error(`${folder} is not traced whole`);
  const texts = await Promise.all(files.map(async ({ path, data }) => [path, await readText(data)]));
  return { compilation, run, files: Object.fromEntries(texts) };
}

let lab: Promise<Lab> | undefined;

/** Makes a sample's `README.md?run` a module whose default export is what the engine makes of that sample. */
export const builtRuns: Plugin = {
  name: 'built-runs',
  async load(id) {
    if (!id.endsWith('.md?run')) return null;
    lab ??= import(LIBRARY).then(({ createLab }) => createLab());
    return `export default ${JSON.stringify(await runSample(await lab, dirname(id)))};`;
  },
};
