import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ProgressBar } from '../../wasm/cli/progress.ts';

const HALF = { job: 1, maps: 4, mapsDone: 3, reduces: 2, reducesDone: 0, fraction: 0.5 };
const ERASE = '\r\x1b[K';
const DRAWN = `${ERASE}Job 1 [##########..........] 50%  maps 3/4, reduces 0/2`;

function setUp(isTTY = true, columns = 80) {
  const written: string[] = [];
  let now = 0;
  const bar = new ProgressBar({ isTTY, columns, write: (text) => written.push(text) > 0 }, () => now);
  const updateAt = (time: number) => {
    now = time;
    bar.update(HALF);
  };
  return { bar, written, updateAt };
}

test('the bar appears once a job has taken a while, and is erased at the end', () => {
  const { bar, written, updateAt } = setUp();
  for (const time of [10, 1000, 1001]) updateAt(time);
  bar.erase();
  assert.deepEqual(written, [DRAWN, ERASE]);
});

test('the bar never overwrites a line that the program has begun', () => {
  const { bar, written, updateAt } = setUp();
  bar.makeWayFor(Buffer.from('Working... '));
  updateAt(1000);
  assert.deepEqual(written, []);
  bar.makeWayFor(Buffer.from('done\n'));
  updateAt(2000);
  assert.deepEqual(written, [DRAWN]);
});

test('the bar fits a narrow terminal, and stays out of a pipe', () => {
  const [narrow, pipe] = [setUp(true, 11), setUp(false)];
  for (const { updateAt } of [narrow, pipe]) updateAt(1000);
  assert.deepEqual([narrow.written, pipe.written], [[`${ERASE}Job 1 [###`], []]);
});
