import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { Confinement, MARKER, PathPattern } from '#host/disk';
import {
  createLab,
  createLink,
  createWorkspace,
  DEFAULT_ARGS,
  type FileData,
  isSource,
  LinkError,
  MAX_LINK_BYTES,
  pathsFault,
  SAFE_LINK_LENGTH,
  toWorkspacePath,
  WORKING_DIRECTORY,
} from '#host/node';
import { namedPaths, pathsIn } from './named-paths.ts';
import type { LinkCommand, WorkspaceOptions } from './options.ts';
import { readSources } from './sources.ts';
import { count, say } from './terminal.ts';

export async function link({ workspace: options, base }: LinkCommand): Promise<number> {
  const lab = createLab({ workers: 1 });
  const sources = await readSources(options.sources, lab).finally(() => lab.close());
  const inputs = readInputs(options);
  const files = [...Array.from(sources, ([path, text]) => [sourcePlace(path), text] as const), ...inputs];
  const fault = pathsFault(files.map(([path]) => path));
  if (fault) throw new Error(`These files cannot share a link: ${fault}.`);

  const workspace = createWorkspace(Object.fromEntries(files), {
    args: options.args ?? DEFAULT_ARGS,
    mainClass: options.mainClass,
    oneJvm: options.oneJvm,
    bindings: options.bindings.map(({ path, target }) => ({ path, target: placeOf(shorten(target)) })),
  });
  const url = await createLink(base, { workspace });
  say(`The link holds ${count(sources.size, 'source')} and ${count(inputs.size, 'input file')}.`);
  if (url.length > SAFE_LINK_LENGTH) {
    say(`It has ${url.length} characters; some chat and mail programs cut links at ${SAFE_LINK_LENGTH}.`);
  }
  process.stdout.write(`${url}\n`);
  return 0;
}

/** The files that the arguments and the bindings name, by their paths in the link's workspace. */
function readInputs(options: WorkspaceOptions): Map<string, FileData> {
  const confinement = new Confinement({ folder: process.cwd(), named: namedPaths(options) });
  const inputs = new Map<string, FileData>();
  let bytes = 0;

  function add(path: string, mayBeOutput: boolean): void {
    const pattern = PathPattern.glob(confinement.place(path));
    if (!existsSync(pattern.start) || resolve(path) === '/') return;
    if (mayBeOutput && ['_SUCCESS', MARKER].some((name) => existsSync(join(confinement.place(path), name)))) {
      say(`Left out ${path}, which is the output of a run.`);
      return;
    }
    const start = PathPattern.glob(resolve(WORKING_DIRECTORY, path)).start;
    for (const file of filesAt(pattern.start, pattern, confinement)) {
      bytes += statSync(file).size;
      if (bytes > MAX_LINK_BYTES) throw new LinkError('too-large');
      inputs.set(placeOf(join(start, relative(pattern.start, file))), readFileSync(file));
    }
  }

  for (const { target } of options.bindings) add(shorten(target), false);
  // A job refuses to start if its output exists, but its first input may well be another job's output.
  for (const { path } of (options.args ?? DEFAULT_ARGS).flatMap(pathsIn)) add(path, inputs.size > 0);
  return inputs;
}

/** Hidden files stay private, and .java files would be taken for sources. */
function* filesAt(path: string, pattern: PathPattern, confinement: Confinement): Generator<string> {
  const isInside = pattern.holds(path);
  const stats = statSync(isInside ? confinement.follow(path) : path);
  if (stats.isFile() && isInside && !isSource(path)) yield path;
  if (!stats.isDirectory()) return;
  for (const name of readdirSync(path)) {
    const child = join(path, name);
    if (!name.startsWith('.') && pattern.meets(child)) yield* filesAt(child, pattern, confinement);
  }
}

/** Where the playground looks for a path that a program names. */
function placeOf(path: string): string {
  return toWorkspacePath(resolve(WORKING_DIRECTORY, path));
}

/** A link should not show where on the sender's machine the files are. */
function shorten(path: string): string {
  return relative('.', path);
}

function sourcePlace(path: string): string {
  return shorten(path).startsWith('../') ? basename(path) : shorten(path);
}
