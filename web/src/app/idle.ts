import { computed, effect } from '@preact/signals';
import { activities } from '../common/activity.ts';
import { isBusy } from '../run/runner.ts';

/** Keeps `<html data-idle>` "true" while the page shows all that it has to show, so that a test need never sleep. */
export function publishIdleState(): void {
  const { dataset } = document.documentElement;
  const isIdle = computed(() => !isBusy.value && activities.value === 0);
  effect(() => {
    dataset.idle = 'false';
    if (!isIdle.value) return undefined;
    // By then, what the last change set off has been drawn.
    const timer = setTimeout(() => {
      dataset.idle = 'true';
    });
    return () => clearTimeout(timer);
  });
}
