import { computed, effect } from '@preact/signals';
import { mediaSignal } from '../common/media.ts';
import { preference } from '../common/preference.ts';
import { language } from '../i18n/translate.ts';

type Theme = 'system' | 'light' | 'dark';

export const theme = preference<Theme>('theme', 'system', (stored) =>
  stored === 'light' || stored === 'dark' ? stored : undefined,
);

const systemIsDark = mediaSignal('(prefers-color-scheme: dark)');

export const isDark = computed(() => (theme.value === 'system' ? systemIsDark.value : theme.value === 'dark'));

/** Returning to the system's theme follows the system again. */
export function toggleTheme(): void {
  const other = isDark.peek() ? 'light' : 'dark';
  theme.value = isDark.peek() === systemIsDark.peek() ? other : 'system';
}

export function applyAppearance(): void {
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
    document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  });
}
