// When to use more workers than there are cores, and when fewer. No result depends on it.

import type { TaskOrder } from '../protocol.ts';
import type { Pool } from './pool.ts';

/** A shorter task would end before another worker had started and warmed up. */
const LEAST_BYTES_FOR_A_SPARE = 16 << 20;
const MOST_BYTES_FOR_ONE_WORKER = 64 << 10;
/** A small input may still take long. */
const ONE_WORKER_MILLISECONDS = 100;

/**
 * The long tasks that would run in a last round with most cores idle. Started beside the first round instead, they let
 * the system share the cores out: three tasks on two cores then take one and a half rounds, not two.
 */
export function leftOverOrders(
  orders: readonly TaskOrder[],
  { size, spares }: Pick<Pool, 'size' | 'spares'>,
): TaskOrder[] {
  const largest = orders.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  const long = orders.filter(({ bytes }) => bytes >= Math.max(LEAST_BYTES_FOR_A_SPARE, largest / 2));
  const count = long.length % size;
  return count <= spares ? long.slice(size, size + count) : [];
}

export function isSmall(orders: readonly TaskOrder[]): boolean {
  return orders.reduce((sum, { bytes }) => sum + bytes, 0) < MOST_BYTES_FOR_ONE_WORKER;
}

/** Takes tasks from `waiting` and runs them one after another, for a moment. */
export async function runInTurn<Task>(waiting: Task[], run: (task: Task) => Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<'late'>((resolve) => {
    timer = setTimeout(resolve, ONE_WORKER_MILLISECONDS, 'late');
  });
  for (let task = waiting.shift(); task; task = waiting.shift()) {
    if ((await Promise.race([run(task), late])) === 'late') break;
  }
  clearTimeout(timer);
}
