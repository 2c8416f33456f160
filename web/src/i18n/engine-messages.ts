// What the engine says, in its English and in Chinese, one sentence an entry. `{phrase}` stands for words that have an
// entry of their own. Java's and Hadoop's exceptions stay as they are, since people search for them.

import checks from './engine/checks.ts';
import compiler from './engine/compiler.ts';
import job from './engine/job.ts';
import syntax from './engine/syntax.ts';
import { fill, PLACEHOLDER, type Translations } from './template.ts';

const ENGINE_MESSAGES: Translations = [...syntax, ...compiler, ...checks, ...job];

/** A longer sentence is mostly the user's own text, and would be slow to match. */
const LONGEST_SENTENCE = 1000;

function patternOf(english: string): RegExp {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  return new RegExp(`^${literal.replace(PLACEHOLDER, '(?<$1>.*?)')}$`, 's');
}

const fixedLength = ([english]: Translations[number]): number => english.replace(PLACEHOLDER, '').length;

/** The most specific first. */
let patterns: readonly { readonly pattern: RegExp; readonly chinese: string }[] | undefined;

function sentenceInChinese(sentence: string): string | undefined {
  patterns ??= ENGINE_MESSAGES.toSorted((a, b) => fixedLength(b) - fixedLength(a)).map(([english, chinese]) => ({
    pattern: patternOf(english),
    chinese,
  }));
  const entry = sentence.length <= LONGEST_SENTENCE && patterns.find(({ pattern }) => pattern.test(sentence));
  if (!entry) return undefined;
  const { phrase, ...values } = entry.pattern.exec(sentence)?.groups ?? {};
  return fill(entry.chinese, phrase ? { ...values, phrase: sentenceInChinese(phrase) ?? ` ${phrase} ` } : values);
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?]) (?=[A-Z])/);
}

/** A sentence that the catalogue lacks stays as it came. */
export function engineTextInChinese(text: string): string {
  return sentencesOf(text)
    .map((sentence) => sentenceInChinese(sentence) ?? `${sentence} `)
    .join('')
    .trimEnd();
}
