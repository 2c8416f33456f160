// Both sides of each limit on the source. What is accepted compiles and runs within a browser's stack.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertRuns, driver, MEGABYTE, repeat, runCapped } from './capped.ts';

const wrap = (depth: number, opening: string, core: string, closing = '') =>
  opening.repeat(depth) + core + closing.repeat(depth);

test('the size of the sources', async () => {
  const padded = (bytes: number) => ({ 'Main.java': `${driver('')['Main.java']}//`.padEnd(bytes) });
  await assertRuns(padded(8 * MEGABYTE));
  await assert.rejects(runCapped(padded(8 * MEGABYTE + 1)), /Main.java.*larger than 8 MB/);
});

describe('nesting', () => {
  // Each with the levels that one repetition takes.
  const forms: Record<string, [number, (depth: number) => string]> = {
    parentheses: [2, (depth) => `int x = ${wrap(depth, '(args.length + ', '1', ')')};`],
    blocks: [1, (depth) => wrap(depth, '{', '', '}')],
    'else if': [1, (depth) => wrap(depth, 'if (args == null) return; else ', 'return;')],
    'try and finally': [2, (depth) => wrap(depth, 'try {', 'fs.close();', '} finally { args = null; }')],
    conditionals: [1, (depth) => `int x = ${wrap(depth, 'args == null ? 0 : ', '1')};`],
    arguments: [2, (depth) => `int x = ${wrap(depth, 'Math.abs(', '1', ')')};`],
    'chained calls': [1, (depth) => `new StringBuilder()${'.append(1)'.repeat(depth)};`],
    lambdas: [6, (depth) => wrap(depth, '((Runnable) () -> {', '', '}).run();')],
    'anonymous classes': [6, (depth) => wrap(depth, 'new Object() { void run() {', '', '} }.run();')],
    'type arguments': [1, (depth) => `${wrap(depth, 'List<', 'String', '>')} x = new ArrayList<>();`],
  };
  for (const [name, [levels, form]] of Object.entries(forms)) {
    test(name, async () => {
      await assertRuns(driver(form(Math.floor(240 / levels))));
      await assert.rejects(runCapped(driver(form(2000))), /more than 250 levels deep/);
    });
  }
});

test('operators in one expression', async () => {
  const sum = (first: string, count: number) => driver(`int n = 1; Object x = ${first}${' + n'.repeat(count)};`);
  await assertRuns(sum('n', 500));
  await assert.rejects(runCapped(sum('n', 501)), /more than 500 operators/);
  await assertRuns(sum('""', 5000));
  await assert.rejects(runCapped(sum('""', 5001)), /5000/);
});

test('variables in one method', async () => {
  const variables = (count: number) => driver(repeat(count, (index) => `int x${index} = args.length;`));
  await assertRuns(variables(3990));
  await assert.rejects(runCapped(variables(4001)), /more than 4000 variables/);
});

test('inheritance, declared in either order', async () => {
  for (const step of [1, -1]) {
    const chain = (depth: number) => {
      const root = step > 0 ? depth : 0;
      const parent = (index: number) => (index === root ? '' : `extends C${index + step}`);
      return driver(
        `new C${depth - root}();`,
        repeat(depth + 1, (index) => `static class C${index} ${parent(index)} {}`),
      );
    };
    await assertRuns(chain(100));
    for (const depth of [101, 5000]) await assert.rejects(runCapped(chain(depth)), /more than 100 levels/);
  }
});

test('constants that are defined by one another', async () => {
  const chain = (length: number) =>
    driver(
      'int x = C0;',
      repeat(length, (index) => `static final int C${index} = ${index + 1 < length ? `Main.C${index + 1} + 1` : 0};`),
    );
  await assertRuns(chain(200));
  await assert.rejects(runCapped(chain(202)), /more than 200 constants/);
});

test('generic calls in one expression', async () => {
  const table = (count: number) =>
    driver(
      `Map<String, Integer> map = Map.ofEntries(${Array(count).fill('Map.entry(fs + "" + n++, 1)')});`,
      'static int n;',
    );
  await assertRuns(table(990));
  await assert.rejects(runCapped(table(1010)), /more than 1000 generic calls/);
  const nested = (depth: number) => driver(`String text = ${wrap(depth, 'Objects.requireNonNull(', '""', ')')};`);
  await assertRuns(nested(38));
  await assert.rejects(runCapped(nested(120)), /generic types through more than 40 levels/);
});

test('members and cases, which have no limit but the size of the sources', async () => {
  const count = 40_000;
  const members = repeat(count, (index) => `static int f${index} = 1; static void m${index}() { f${index}++; }`);
  const cases = repeat(count, (index) => `case "k${index}": m${index}(); break;`);
  await assertRuns(driver(`switch ("k" + args.length) { ${cases} }`, members), { megabytes: 1000 });
});

test('instructions in one method, which finally blocks multiply', async () => {
  const nested = (depth: number) => driver(wrap(depth, 'try { args.hashCode(); } finally {', '', '}'));
  await assertRuns(nested(17));
  for (const depth of [19, 100]) await assert.rejects(runCapped(nested(depth)), /more than 1000000 instructions/);
});

test('constants that each double the last', async () => {
  const doubling = repeat(100, (index) => `static final String S${index + 1} = S${index} + S${index};`);
  await assertRuns(driver('', `static class Unused { static final String S0 = "a"; ${doubling} }`));
});
