import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leftOverOrders, runInTurn } from '../../wasm/host/src/pool/scheduling.ts';

const leftOver = (megabytes, size, spares) =>
  leftOverOrders(
    megabytes.map((count, id) => ({ id, bytes: count << 20 })),
    { size, spares },
  ).map(({ id }) => id);

test('spare workers get the long tasks that would leave cores idle, and no others', () => {
  assert.deepEqual(leftOver([32, 32, 31], 2, 1), [2]);
  assert.deepEqual(leftOver([32, 32, 32, 3], 2, 1), [2]);
  assert.deepEqual(leftOver([32, 32, 32, 32], 2, 1), []);
  assert.deepEqual(leftOver([32], 2, 1), []);
  assert.deepEqual(leftOver([3, 3, 3], 2, 1), []);
  assert.deepEqual(leftOver([32, 32, 32], 2, 0), []);
  assert.deepEqual(leftOver(Array(10).fill(32), 4, 2), [4, 5]);
});

test('tasks run in turn until one takes long, and the rest are left for the pool', async () => {
  const waiting = ['quick', 'endless', 'left'];
  const started = [];
  await runInTurn(waiting, (task) => {
    started.push(task);
    return task === 'quick' ? Promise.resolve() : new Promise(() => {});
  });
  assert.deepEqual([started, waiting], [['quick', 'endless'], ['left']]);
});
