export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** `wanted`, or if that is taken the first free one of `name-2.ext`, `name-3.ext` and so on. */
export function freePath(wanted: string, taken: ReadonlySet<string>): string {
  let path = wanted;
  for (let number = 2; taken.has(path); number++) path = wanted.replace(/(\.[^./]*)?$/, `-${number}$1`);
  return path;
}

/** The file that the engine means by a path, which may be absolute or, as in a stack trace, only a name. */
export function findByPath<T extends { readonly path: string }>(files: readonly T[], reported: string): T | undefined {
  const matches = files.filter(({ path }) => `/${reported}`.endsWith(`/${path}`));
  return (
    matches.sort((a, b) => b.path.length - a.path.length)[0] ?? files.find(({ path }) => baseName(path) === reported)
  );
}
