// `node --import tsx tests/limits/growth.ts`, after a build: what a job costs at a usual size and at ten times that.

import { execFileSync } from 'node:child_process';
import { assertRuns, driver, job, MEGABYTE, repeat } from './capped.ts';

const logs = (count: number) => Array.from({ length: count }, (_, index) => [`logs/server-${index}.txt`, 'a\n']);
const words = repeat(10_000, (index) => `w${index} w${index % 97}`);

/** Each with its usual size. */
const SHAPES = {
  'megabytes of input': [10, (size) => job({}, { 'input/a.txt': Buffer.alloc(size * MEGABYTE, `${words}\n`) })],
  'input paths': [
    200,
    (size) =>
      job(
        {
          before:
            'for (File file : new File("logs").listFiles()) FileInputFormat.addInputPath(job, new Path("" + file));',
        },
        Object.fromEntries([...logs(size), ['input/a.txt', 'a\n']]),
      ),
  ],
  reducers: [100, (size) => job({ before: `job.setNumReduceTasks(${size});` }, { 'input/a.txt': words })],
  'methods and fields': [
    1000,
    (size) =>
      driver(
        repeat(size, (index) => `m${index}();`),
        repeat(size, (index) => `static int f${index}; static void m${index}() { f${index}++; }`),
      ),
  ],
} satisfies Record<string, [number, (size: number) => ReturnType<typeof job>]>;

const [script, shape, size] = process.argv.slice(1);
if (shape) {
  await assertRuns(SHAPES[shape][1](Number(size)), { megabytes: 4000 });
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(
    `${size} ${shape}: ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s, ${Math.round(maxRSS / 1024)} MB`,
  );
} else {
  for (const [name, [usual]] of Object.entries(SHAPES)) {
    // A process for each, since its peak memory never falls.
    for (const size of [usual, 10 * usual]) {
      execFileSync(process.execPath, [...process.execArgv, script, name, String(size)], { stdio: 'inherit' });
    }
  }
}
