import { ENGINE_MESSAGES } from './engine-messages.ts';
import { fill, PLACEHOLDER } from './template.ts';
import { language } from './translate.ts';

function patternOf(english: string): RegExp {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  return new RegExp(`^${literal.replace(PLACEHOLDER, '(?<$1>.*?)')}$`, 's');
}

let patterns: readonly { readonly pattern: RegExp; readonly chinese: string }[] | undefined;

/** The engine speaks English; a sentence that the catalogue lacks is shown as it came. */
export function translateEngineText(text: string): string {
  if (language.value === 'en') return text;
  patterns ??= ENGINE_MESSAGES.map(([english, chinese]) => ({ pattern: patternOf(english), chinese }));
  for (const { pattern, chinese } of patterns) {
    const match = pattern.exec(text);
    if (match) return fill(chinese, match.groups ?? {});
  }
  return text;
}
