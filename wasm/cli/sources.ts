import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, normalize, resolve } from 'node:path';
import { decodeGbkSource, isSource, type Lab, readText } from '#host';
import { UsageError } from './options.ts';
import { say } from './terminal.ts';

/** A program's text, by each file's path as the user would write it. */
export type Sources = ReadonlyMap<string, string>;

/** Reads the named files and the .java files below the named folders, and says what had to be cleaned. */
export async function readSources(names: readonly string[], lab: Lab): Promise<Sources> {
  const paths = new Map(names.flatMap(sourcesAt).map((path) => [resolve(path), normalize(path)]));
  const files = [...paths.values()].map((path) => ({ path, bytes: readFileSync(path) }));
  const sources = new Map<string, string>();
  for (const { path, bytes } of files) {
    const chinese = decodeGbkSource(bytes);
    if (chinese !== null) say(`${path}: This file is not UTF-8, so it is read as GBK.`);
    else if (!isUtf8(bytes)) say(`${path}: This file is not UTF-8, so some of its characters are read as \uFFFD.`);
    const { text, summary } = await lab.cleanSource(chinese ?? (await readText(bytes)));
    if (summary) say(`${path}: ${summary} The file itself is unchanged.`);
    sources.set(path, text);
  }
  return sources;
}

function sourcesAt(name: string): string[] {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${name} does not exist. The program's own arguments go after --.`);
  const paths = stats.isDirectory() ? sourcesBelow(name) : [name].filter(isSource);
  if (paths.length > 0) return paths;
  const fault = stats.isDirectory() ? 'holds no .java file' : 'is not a .java file';
  throw new UsageError(`${name} ${fault}. The program's own arguments go after --.`);
}

/** Hidden files and symbolic links are left out. */
function sourcesBelow(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourcesBelow(path);
    return entry.isFile() && isSource(path) ? [path] : [];
  });
}
