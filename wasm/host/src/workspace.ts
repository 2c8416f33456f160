/** Raised whenever a saved or shared workspace would be read differently. */
export const WORKSPACE_VERSION = 1;

/** A file's bytes. A Blob is read piece by piece and never copied whole, so it suits large files. */
export type FileData = Uint8Array<ArrayBuffer> | Blob;

export interface WorkspaceFile {
  /** Relative to the workspace, with `/` between parts: `input/day1.txt`. */
  readonly path: string;
  readonly data: FileData;
}

/** Makes a path that a program names, such as `hdfs://host/user/in`, lead to another place. */
export interface Binding {
  readonly path: string;
  readonly target: string;
}

/** All that decides a run's result. The page, links, saves and every command share it. */
export interface Workspace {
  readonly version: typeof WORKSPACE_VERSION;
  /** The `.java` files are the program's sources. */
  readonly files: readonly WorkspaceFile[];
  /** Passed to `main`. */
  readonly args: readonly string[];
  /** May be null when only one class has a `main` method. */
  readonly mainClass: string | null;
  readonly bindings: readonly Binding[];
  /** Runs every task in the driver's VM, so that they share static fields as in Hadoop's local mode. */
  readonly oneJvm: boolean;
}

export const DEFAULT_ARGS: readonly string[] = ['input', 'output'];

export type WorkspaceSettings = Partial<Omit<Workspace, 'version' | 'files'>>;

/** Makes a workspace from files by path. Text is stored as UTF-8. */
export function createWorkspace(
  files: Readonly<Record<string, string | FileData>>,
  { args = DEFAULT_ARGS, mainClass = null, bindings = [], oneJvm = false }: WorkspaceSettings = {},
): Workspace {
  return {
    version: WORKSPACE_VERSION,
    files: Object.entries(files).map(([path, data]) => ({
      path,
      data: typeof data === 'string' ? new TextEncoder().encode(data) : data,
    })),
    args,
    mainClass,
    bindings,
    oneJvm,
  };
}

export function isSource(path: string): boolean {
  return path.endsWith('.java');
}

export function sizeOf(data: FileData): number {
  return data instanceof Uint8Array ? data.length : data.size;
}

export async function readBytes(data: FileData): Promise<Uint8Array<ArrayBuffer>> {
  return data instanceof Uint8Array ? data : new Uint8Array(await data.arrayBuffer());
}

/** Decodes UTF-8, keeping a byte order mark and the line ends as they are. */
export async function readText(data: FileData): Promise<string> {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await readBytes(data));
}

/** Null if the bytes are not valid in that encoding. */
export function decodeExactly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** The text of a source that was saved as GBK, as Chinese Windows does; null for any other. */
export function decodeGbkSource(bytes: Uint8Array): string | null {
  if (decodeExactly(bytes, 'utf-8') !== null) return null;
  const text = decodeExactly(bytes, 'gb18030');
  const wide = text?.match(/\P{ASCII}/gu) ?? [];
  // Common Chinese has two high bytes to a character. An accented Latin letter has one, and swallows the next letter.
  return bytes.filter((byte) => byte > 0x7f).length > 1.5 * wide.length ? text : null;
}

/** Says why these cannot be the paths of one workspace's files, or returns null if they can. */
export function pathsFault(paths: readonly string[]): string | null {
  const files = new Set<string>();
  for (const path of paths) {
    if (path.split('/').some((part) => part === '' || part === '.' || part === '..' || part.includes('\0'))) {
      return `"${path}" is not a path inside the workspace`;
    }
    if (files.has(path)) return `two files are named "${path}"`;
    files.add(path);
  }
  for (const path of paths) {
    for (let slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      const folder = path.slice(0, slash);
      if (files.has(folder)) return `"${folder}" is both a file and a folder`;
    }
  }
  return null;
}
