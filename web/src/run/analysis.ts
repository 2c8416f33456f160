import { signal } from '@preact/signals';
import { type Compilation, isSource, readText, type Workspace, type WorkspaceFile } from '#host';
import { Program } from '../pickers/java/program.ts';
import { getLab } from './lab.ts';

export interface Analysis {
  readonly compilation: Compilation;
  readonly program: Program;
}

/** What the compiler made of the sources; a moment behind them while the user types. */
export const analysis = signal<Analysis | null>(null);

let latest: { readonly sources: readonly WorkspaceFile[]; readonly result: Promise<Analysis> } | null = null;

export async function analysisOf(compilation: Compilation, { files }: Workspace): Promise<Analysis> {
  const sources = files.filter(({ path }) => isSource(path));
  const texts = await Promise.all(sources.map(async ({ path, data }) => [path, await readText(data)] as const));
  return { compilation, program: new Program(new Map(texts), compilation.outline) };
}

async function compile(workspace: Workspace): Promise<Analysis> {
  return analysisOf(await getLab().compile(workspace), workspace);
}

/** Compiles the workspace, unless its sources are those that were compiled last. */
export async function analyse(workspace: Workspace): Promise<Analysis> {
  const sources = workspace.files.filter(({ path }) => isSource(path));
  if (latest?.sources.length !== sources.length || latest.sources.some((file, index) => file !== sources[index])) {
    latest = { sources, result: compile(workspace) };
  }
  const mine = latest;
  try {
    const result = await mine.result;
    if (latest === mine) analysis.value = result;
    return result;
  } catch (error) {
    if (latest === mine) latest = null;
    throw error;
  }
}
