// A message holds `{name}` for a value, `{name|one|many}` for a word that follows a count, and backquotes around code.

export type Language = 'en' | 'zh';

/** A feature's part of the catalogue: by key, the English and the Simplified Chinese text. */
export type Messages = Readonly<Record<string, readonly [english: string, chinese: string]>>;

/** For texts that have no key, because they come from the engine. */
export type Translations = readonly Messages[string][];

/** Numbers are counts and get separators; pass an identifier or a hash as a string. */
export type Values = Readonly<Record<string, string | number>>;

export const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g;

const COUNT = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return COUNT.format(count);
}

export function fill(template: string, values: Values): string {
  return template.replace(PLACEHOLDER, (_, name: string, one: string | undefined, many: string) => {
    const value = values[name] ?? '';
    if (one !== undefined) return value === 1 ? one : many;
    return typeof value === 'number' ? formatCount(value) : value;
  });
}
