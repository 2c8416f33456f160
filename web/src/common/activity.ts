import { signal } from '@preact/signals';

/** How many pieces of background work are under way, other than the run itself. */
export const activities = signal(0);

export async function whileBusy<T>(work: () => Promise<T>): Promise<T> {
  activities.value = activities.peek() + 1;
  try {
    return await work();
  } finally {
    activities.value = activities.peek() - 1;
  }
}
