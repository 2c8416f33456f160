import { engineTextInChinese } from './engine-messages.ts';
import { language } from './translate.ts';

/** The engine speaks English. */
export function translateEngineText(text: string): string {
  return language.value === 'en' ? text : engineTextInChinese(text);
}
