import type { WorkspaceOptions } from './options.ts';

const URI = /^([a-z][a-z\d+.-]+):(?:\/\/[^/]*)?(\/.*)$/is;

interface NamedPath {
  readonly path: string;
  /** False for the path of a URI such as `hdfs://host/in`, which names a place in the working folder. */
  readonly local: boolean;
}

/** All that an argument may mean as paths: itself, the value of `-Dname=value`, and each of `a,b#alias`. */
export function pathsIn(argument: string): NamedPath[] {
  const value = argument.startsWith('-') ? (/=(.*)/s.exec(argument)?.[1] ?? '') : argument;
  const items = value.split(/,(?![^{]*\})/).map((item) => item.replace(/#[^/]*$/, ''));
  return [...new Set([value, ...items])].filter(Boolean).map((text) => {
    const [, scheme = 'file', path = text] = URI.exec(text) ?? [];
    return { path, local: scheme === 'file' };
  });
}

/** The paths that the user gave the program leave to reach. The default arguments give none. */
export function namedPaths({ args, bindings }: WorkspaceOptions): string[] {
  const inArguments = (args ?? []).flatMap(pathsIn).filter(({ local }) => local);
  return [...inArguments.map(({ path }) => path), ...bindings.map(({ target }) => target)];
}
