import { type Signal, signal } from '@preact/signals';

let remembers = true;

/** From now on, changes to preferences last only as long as this page. */
export function stopRemembering(): void {
  remembers = false;
}

/** A value that the browser remembers if it may. `parse` gives undefined for a stored text that it does not know. */
export function preference<T extends string | number>(
  name: string,
  fallback: T,
  parse: (stored: string) => T | undefined,
): Signal<T> {
  const key = `shufflelab.${name}`;
  const stored = ignoringBlockedStorage(() => localStorage.getItem(key));
  const value = signal((stored ? parse(stored) : undefined) ?? fallback);
  let isFirstCall = true;
  value.subscribe((next) => {
    if (remembers && !isFirstCall) ignoringBlockedStorage(() => localStorage.setItem(key, String(next)));
    isFirstCall = false;
  });
  return value;
}

/** For conveniences only: a failure to save the user's work is reported. */
export function ignoringBlockedStorage<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
