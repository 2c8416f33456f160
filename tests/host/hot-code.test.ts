// Hot methods run as WebAssembly of their own, which no native test reaches.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { createWorkspace } from '#host';
import { FolderLab } from '../../wasm/host/src/node/folder-lab.ts';
import { ROOT } from '../../wasm/scripts/process.js';
import { listFiles } from '../support/files.js';
import { supportOf } from '../support/java.js';
import { randomProgram } from './random-program.ts';
import { realPlatform } from './watched-lab.ts';

const JAVA_TESTS = join(ROOT, 'tests/java');
const [AT_ONCE, SOON, NEVER] = [0, 40, 2 ** 32 - 1];

const lab = new FolderLab(realPlatform, { workers: 1 });
after(() => lab.close());

async function printedBy(name: string, source: string, hotHeat: number) {
  // A source that differs gets a new program, without the hot code of the run before.
  const workspace = createWorkspace({ [name]: `${source}\n// ${hotHeat}`, ...supportOf(source) }, { args: [] });
  const bytes: Uint8Array[] = [];
  const run = await lab.run(workspace, {
    hotHeat,
    stepBudget: 2 ** 36, // Above the default, so that a slow machine is not taken for an endless loop.
    startMillis: 0,
    onConsole: (output) => output.stream === 'out' && bytes.push(output.bytes),
  });
  assert.equal(run.failure, null);
  assert.equal(run.restartedAfter, null);
  return Buffer.concat(bytes).toString();
}

for (const path of listFiles(JAVA_TESTS).filter((path) => !path.startsWith('errors/'))) {
  test(`${path} prints what the JDK does when its methods are hot`, async () => {
    const source = readFileSync(join(JAVA_TESTS, path), 'utf8');
    const expected = /\/\* expected output\n(.*)\*\/\n$/s.exec(source)?.[1];
    for (const hotHeat of path.startsWith('lang') ? [AT_ONCE, SOON] : [SOON]) {
      assert.equal(await printedBy(basename(path), source, hotHeat), expected);
    }
  });
}

test('hot code keeps the clock, the turns of threads, stack traces and the depth of an overflow', async () => {
  const source = `import java.util.*;
    public class Timed {
      static int depth;
      static void descend(long wide) { depth++; descend(wide + 1); }
      static int fail(int[] values, int i) { return values[i % 1001] / (i % 777 - 776); }
      public static void main(String[] args) throws Exception {
        StringBuffer turns = new StringBuffer();
        Runnable work = () -> {
          Map<Object, List<Object>> lists = new HashMap<>();
          for (int i = 0; i < 60000; i++) {
            Object key = i % 3 == 0 ? "k" + i % 99 : i % 3 == 1 ? (Object) (i % 999) : (Object) (i % 7 / 2.0);
            lists.computeIfAbsent(key, Timed::listFor).add(new long[i % 9]);
            try { fail(new int[1000], i); } catch (RuntimeException e) { turns.append(Arrays.toString(e.getStackTrace())); }
            if (i % 5000 == 0) turns.append(Thread.currentThread().getName() + System.nanoTime());
          }
        };
        Thread other = new Thread(work);
        other.start();
        work.run();
        other.join();
        try { descend(0); } catch (StackOverflowError e) { System.out.println(depth + " " + turns); }
      }
      static List<Object> listFor(Object key) { return key instanceof String ? new ArrayList<>() : new LinkedList<>(); }
    }`;
  const interpreted = await printedBy('Timed.java', source, NEVER);
  assert.match(interpreted, /Timed\.fail\(Timed\.java:5\)/);
  for (const hotHeat of [AT_ONCE, SOON, 2000])
    assert.equal(await printedBy('Timed.java', source, hotHeat), interpreted);
});

test('drawn programs give the same results and clock, hot or not', async () => {
  for (let seed = 1; seed <= 40; seed++) {
    const source = randomProgram(seed);
    const interpreted = await printedBy('Drawn.java', source, NEVER);
    assert.equal(interpreted.split('\n').length, 9);
    for (const hotHeat of [AT_ONCE, SOON])
      assert.equal(await printedBy('Drawn.java', source, hotHeat), interpreted, `seed ${seed}`);
  }
});

test('a hot method with hundreds of live variables and thousands of checks', async () => {
  const each = (count, piece) => Array.from({ length: count }, (_, index) => piece(index)).join(' ');
  const source = `public class Wide {
    static int mix(int[] values, int n) {
      ${each(240, (index) => `int v${index} = n + ${index};`)}
      ${each(3000, (index) => `v${index % 240} = values[v${(index + 1) % 240}];`)}
      return ${each(240, (index) => `v${index} +`)} 0;
    }
    public static void main(String[] args) {
      int[] values = new int[500];
      for (int i = 0; i < 500; i++) values[i] = i * 7 % 500;
      for (int n = 0; n < 100; n++) System.out.println(mix(values, n));
    }
  }`;
  assert.equal(await printedBy('Wide.java', source, SOON), await printedBy('Wide.java', source, NEVER));
});
