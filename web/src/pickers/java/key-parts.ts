// The parts of a job's key that ready-made classes can partition, sort and group by.

import type { OutlineClass, OutlineMember, SourceRange } from '#host';
import { io, NUMBER_WRITABLES } from './hadoop-names.ts';
import { Modifier, type Program } from './program.ts';

export type PartType = 'long' | 'double' | 'String';

export interface KeyPart {
  /** A field's name, its number from 1 in a Text, or null for the whole key. */
  readonly field: string | number | null;
  readonly type: PartType;
  /** The Java expression for this part of the key in a variable. */
  readonly of: (key: string) => string;
  /** A method that `of` calls, to be declared beside it. */
  readonly helper?: string;
  /** Its values in the keys that the job was seen to write. */
  readonly seen: readonly string[];
}

/** More would bury the other choices. */
const MAX_FIELDS = 4;
const SEPARATORS = ['\t', ',', ';', '|', '#', ':', ' ', '_', '/', '-'];

const PRIMITIVE_TYPES: Readonly<Record<string, PartType>> = {
  byte: 'long',
  short: 'long',
  char: 'long',
  int: 'long',
  long: 'long',
  float: 'double',
  double: 'double',
  'java.lang.Integer': 'long',
  'java.lang.Long': 'long',
  'java.lang.Float': 'double',
  'java.lang.Double': 'double',
  'java.lang.String': 'String',
};

/** How to get a number or a String out of a value of a Java type. */
function plainValue(type: string): { type: PartType; suffix: string } | undefined {
  if (type === io('Text')) return { type: 'String', suffix: '.toString()' };
  const unwrapped = NUMBER_WRITABLES.get(type);
  const plain = PRIMITIVE_TYPES[unwrapped ?? type];
  return plain && { type: plain, suffix: unwrapped ? '.get()' : '' };
}

export function keyParts(
  program: Program,
  keyClass: string,
  seenKeys: readonly string[],
  from: SourceRange,
): KeyPart[] {
  const declared = program.findClass(keyClass);
  if (declared) return declaredFields(program, declared, seenKeys, from);
  const whole = plainValue(keyClass);
  if (!whole) return [];
  const part: KeyPart = { field: null, type: whole.type, of: (key) => key + whole.suffix, seen: seenKeys };
  return whole.type === 'String' ? [part, ...textFields(seenKeys)] : [part];
}

function textFields(seenKeys: readonly string[]): KeyPart[] {
  const separator = SEPARATORS.find((mark) => seenKeys.length > 0 && seenKeys.every((key) => key.includes(mark)));
  const rows = seenKeys.map((key) => key.split(separator ?? /[\t ,]/));
  const count = separator ? Math.min(MAX_FIELDS, ...rows.map((row) => row.length)) : 1;
  const pattern = JSON.stringify(separator?.replace('|', '\\|') ?? '[\t ,]');
  return Array.from({ length: count }, (_, index) => ({
    field: index + 1,
    type: 'String',
    of: (key) => `field(${key}.toString(), ${index})`,
    helper: `
  private static String field(String key, int index) {
    String[] fields = key.split(${pattern}, -1);
    return index < fields.length ? fields[index] : "";
  }`,
    seen: rows.flatMap((row) => row[index] ?? []),
  }));
}

function declaredFields(
  program: Program,
  key: OutlineClass,
  seenKeys: readonly string[],
  from: SourceRange,
): KeyPart[] {
  const lineage = [...key.supertypes.flatMap(({ name }) => program.findClass(name) ?? []), key];
  const ofInstance = (member: OutlineMember): boolean => !(member.modifiers & Modifier.static);
  const fields = lineage.flatMap((type) => type.fields).filter(ofInstance);
  const getters = lineage.flatMap((type) => type.methods).filter((method) => method.parameters.length === 0);
  // Most keys print their fields in order; one that does not gives no samples.
  const rows = seenKeys.map((text) => text.split(/[\s,;|()[\]{}]+/).filter(Boolean));
  const fullRows = rows.filter((row) => row.length === fields.length);

  const parts = fields.flatMap((field, index): KeyPart[] => {
    const names = [field.name, `get${field.name}`].map((name) => name.toLowerCase());
    // A private field is not inherited.
    const isInherited = !key.fields.includes(field);
    const direct = isInherited && field.modifiers & Modifier.private ? [] : [field];
    const member = [...direct, ...getters.filter(({ name }) => names.includes(name.toLowerCase()))].find(
      (candidate) => ofInstance(candidate) && program.isAccessible(candidate, from),
    );
    const value = member && plainValue(member.type);
    if (!member || !value) return [];
    const access = `.${member.name}${member === field ? '' : '()'}${value.suffix}`;
    const seen = fullRows.flatMap((row) => row[index] ?? []);
    return [{ field: field.name, type: value.type, of: (variable) => variable + access, seen }];
  });
  return parts.slice(0, MAX_FIELDS);
}
