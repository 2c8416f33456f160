import { signal } from '@preact/signals';
import { theme } from '../app/theme.ts';
import { warn } from '../common/notices.ts';
import { language, languageOf } from '../i18n/translate.ts';

const PANES = ['code', 'input', 'pickers', 'board', 'steps', 'output', 'details'] as const;
type Pane = (typeof PANES)[number];

const USUAL_PANES: readonly Pane[] = ['code', 'input', 'pickers', 'board'];

export const panes = signal<readonly Pane[]>(USUAL_PANES);

function known<T extends string>(name: string, value: string, choices: readonly T[]): T | undefined {
  const choice = choices.find((candidate) => candidate === value);
  if (!choice) warn({ key: 'embed.unknownValue', values: { name, value, choices: choices.join(', ') } });
  return choice;
}

/** Takes `panes`, `theme` and `lang` from a URL's query. */
export function setAppearance(query: string): void {
  const given = new URLSearchParams(query);
  const named = given.get('panes')?.match(/[^\s,]+/g);

  panes.value = named?.flatMap((name) => known('panes', name, PANES) ?? []) ?? USUAL_PANES;
  theme.value = known('theme', given.get('theme') || 'system', ['system', 'light', 'dark']) ?? 'system';
  language.value = languageOf(given.get('lang') || navigator.language);
}
