import type { Use } from './driver-edit.ts';
import type { Api } from './hadoop-names.ts';
import type { KeyPart } from './key-parts.ts';

/** What ready-made classes must fit. */
export interface JobTypes {
  readonly api: Api;
  /** The map output's classes. */
  readonly key: string;
  readonly value: string;
  readonly parts: readonly KeyPart[];
}

export type Idea =
  | 'hash'
  | 'field'
  | 'range'
  | 'firstLetter'
  | 'ascending'
  | 'descending'
  | 'fieldDescending'
  | 'numeric'
  | 'wholeKey'
  | 'prefix'
  | 'sum'
  | 'min'
  | 'max'
  | 'own';

/** A class that a picker can add to the source. The code is Java 8, which every cluster runs. */
export interface Recipe {
  readonly idea: Idea;
  readonly field?: KeyPart['field'];
  /** The class's name, if that is free. */
  readonly name: string;
  readonly write: (name: string, use: Use) => string;
}

/** For use inside a class name: `Year`, `Field2`, or nothing for the whole key. */
export function titleOf({ field }: KeyPart): string {
  if (typeof field === 'number') return `Field${field}`;
  return field === null ? '' : field.charAt(0).toUpperCase() + field.slice(1);
}

/** For use inside a comment. */
export function phraseOf({ field }: KeyPart): string {
  if (field === null) return 'the key';
  return typeof field === 'number' ? `field ${field} of the key` : `the key's ${field}`;
}

export function comparison({ type }: Pick<KeyPart, 'type'>, left: string, right: string): string {
  if (type === 'String') return `${left}.compareTo(${right})`;
  return `${type === 'long' ? 'Long' : 'Double'}.compare(${left}, ${right})`;
}

/** The distinct values seen in a numeric part, ascending. */
export function seenNumbers({ seen, type }: KeyPart): number[] {
  const fits = type === 'long' ? Number.isSafeInteger : Number.isFinite;
  return [...new Set(seen.map(Number))].filter(fits).sort((a, b) => a - b);
}

export function numberLiteral(value: number): string {
  if (!Number.isSafeInteger(value)) return Number.isInteger(value) ? value.toExponential() : String(value);
  return value === (value | 0) ? String(value) : `${value}L`;
}
