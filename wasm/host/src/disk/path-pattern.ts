const WILDCARD = /[*?[{]/;

interface Part {
  readonly text: string;
  readonly wildcard?: RegExp | undefined;
}

/** The absolute paths that a path or one of Hadoop's globs names, and all that lies below them. */
export class PathPattern {
  private constructor(private readonly parts: readonly Part[]) {}

  static literal(path: string): PathPattern {
    return new PathPattern(partsOf(path).map((text) => ({ text })));
  }

  /** A file whose name is the glob's own text matches too. */
  static glob(path: string): PathPattern {
    const wildcardOf = (text: string): RegExp | undefined =>
      WILDCARD.test(text) ? new RegExp(`^${toRegExpSource(text)}$`, 's') : undefined;
    return new PathPattern(partsOf(path).map((text) => ({ text, wildcard: wildcardOf(text) })));
  }

  /** The path as far as its first wildcard. */
  get start(): string {
    const end = this.parts.findIndex(({ wildcard }) => wildcard);
    const fixed = end < 0 ? this.parts : this.parts.slice(0, end);
    return `/${fixed.map(({ text }) => text).join('/')}`;
  }

  holds(path: string): boolean {
    return partsOf(path).length >= this.parts.length && this.meets(path);
  }

  /** Whether it holds `path`, or may hold something below it. */
  meets(path: string): boolean {
    return partsOf(path).every((name, index) => {
      const part = this.parts[index];
      return part === undefined || part.text === name || part.wildcard?.test(name);
    });
  }
}

function partsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

/** A class in brackets stands for any one character: the engine does the exact matching. */
function toRegExpSource(glob: string): string {
  return glob.replace(/\{([^{}]*)\}|\[[^\]]+\]|\W/g, (token: string, choices?: string) => {
    if (choices !== undefined) return `(?:${choices.split(',').map(toRegExpSource).join('|')})`;
    if (token === '*') return '.*';
    return token === '?' || token.length > 1 ? '.' : `\\${token}`;
  });
}
