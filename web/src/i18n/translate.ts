import { preference } from '../common/preference.ts';
import { CATALOGUE, type MessageKey } from './catalogue.ts';
import { fill, type Language, type Values } from './template.ts';

/** A message kept untranslated, so that it follows a change of language. */
export interface Message {
  readonly key: MessageKey;
  readonly values?: Values | undefined;
}

/** The nearest to a language tag, such as zh-CN. */
export function languageOf(tag: string): Language {
  return /^zh/i.test(tag) ? 'zh' : 'en';
}

export const language = preference<Language>('language', languageOf(navigator.language), (stored) =>
  stored === 'en' || stored === 'zh' ? stored : undefined,
);

export function template(key: MessageKey): string {
  return CATALOGUE[key][language.value === 'en' ? 0 : 1];
}

export function t(key: MessageKey, values: Values = {}): string {
  return fill(template(key).replaceAll('`', ''), values);
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const count = bytes / 1024 ** power;
  return `${Number(count.toFixed(count < 10 ? 1 : 0))} ${['B', 'KB', 'MB', 'GB'][power]}`;
}
