// `npm run bench`: times ShuffleLab against real Hadoop and DuckDB-Wasm, checks their outputs, and prints Markdown.

import { rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { fail } from '../../wasm/scripts/process.js';
import { scratchFolder } from '../support/files.js';
import { CONTENDERS } from './contenders.js';
import { writeInput } from './inputs.js';
import { timeSmallJob } from './latency.js';
import { measurePageBudgets } from './page-budgets.js';
import { QUESTIONS } from './questions.js';

const SMALL = 'Small';
const BUDGETS = 'Budgets';
const JOBS = [...Object.keys(QUESTIONS), SMALL, BUDGETS];
const HELP = `npm run bench -- [OPTION]...
  --size MB,...           Megabytes of input for each job. The default is 100.
  --seed N                Chooses the input. The default is 1.
  --runs N                The best of this many runs counts. The default is 3.
  --jobs NAME,...         Of ${JOBS.join(', ')}.
  --contenders NAME,...   Of ${Object.keys(CONTENDERS).join(', ')}.
  --input FOLDER          Only write each job's input, to FOLDER/JOB-MB/input, for a profiler.`;

function parseOptions() {
  const text = (value) => ({ type: 'string', default: value });
  const { values } = parseArgs({
    options: {
      help: { type: 'boolean' },
      size: text('100'),
      seed: text('1'),
      runs: text('3'),
      jobs: text(JOBS.join()),
      contenders: text(Object.keys(CONTENDERS).join()),
      input: { type: 'string' },
    },
  });
  if (values.help) fail(HELP);
  const positive = (word) => (Number(word) > 0 ? Number(word) : fail(`${word} is not a positive number.\n${HELP}`));
  const chosen = (list, names) =>
    list.split(',').map((name) => (names.includes(name) ? name : fail(`Nothing is named ${name}.\n${HELP}`)));
  return {
    sizes: values.size.split(',').map(positive),
    seed: positive(values.seed),
    runs: Math.ceil(positive(values.runs)),
    jobs: chosen(values.jobs, JOBS),
    contenders: chosen(values.contenders, Object.keys(CONTENDERS)),
    input: values.input,
  };
}

const shown = (number, digits, unit = '') => (number ? number.toFixed(digits) + unit : '');
const seconds = (result) => shown(result?.seconds, 2);
const ratio = (a, b) => shown(a?.seconds / b?.seconds, 2, 'x');
const megabytes = (bytes) => shown(bytes / 1e6, 0);

const COLUMNS = {
  'Hadoop s': ({ hadoop }) => seconds(hadoop),
  'CLI s': ({ cli }) => seconds(cli),
  'Page s': ({ page }) => seconds(page),
  'DuckDB s': ({ duckdb }) => seconds(duckdb),
  'Hadoop / CLI': ({ hadoop, cli }) => ratio(hadoop, cli),
  'DuckDB / CLI': ({ duckdb, cli }) => ratio(duckdb, cli),
  'Page / CLI': ({ page, cli }) => ratio(page, cli),
  'Shuffled MB': ({ cli }) => megabytes(cli?.shuffledBytes),
  'Hadoop MB': ({ hadoop }) => megabytes(hadoop?.peakBytes),
  'CLI MB': ({ cli }) => megabytes(cli?.peakBytes),
  'Page MB': ({ page }) => megabytes(page?.peakBytes),
  'DuckDB MB': ({ duckdb }) => megabytes(duckdb?.peakBytes),
};

/** Prints the heading, and returns the printer of a row. */
function startTable(headings, firstWidth) {
  const width = (column) => (column === 0 ? firstWidth : headings[column].length);
  const print = (cells) => console.log(`| ${cells.map((cell, at) => `${cell}`.padEnd(width(at))).join(' | ')} |`);
  console.log();
  print(headings);
  print(headings.map((_, column) => '-'.repeat(width(column))));
  return print;
}

function verdictOf(results) {
  const { hadoop } = results;
  const faults = Object.entries(results).flatMap(([name, { failed, digest, lines }]) => {
    if (failed) return `${name} FAILED`;
    if (!hadoop?.digest) return [];
    return lines === hadoop.lines && (digest ?? hadoop.digest) === hadoop.digest ? [] : `${name} DIFFERS`;
  });
  if (faults.length > 0) process.exitCode = 1;
  return faults.join(', ') || (hadoop && Object.keys(results).length > 1 ? 'equal' : 'not compared');
}

async function race(job, size, { seed, runs, contenders }) {
  const folder = scratchFolder();
  writeInput(job, folder, { seed, bytes: size * 1e6 });
  const results = {};
  for (const name of contenders) {
    results[name] = await CONTENDERS[name]({ job, folder, runs }).catch((error) => {
      console.error(`${job} on ${name}: ${error.message}`);
      return { failed: true };
    });
  }
  rmSync(folder, { recursive: true });
  return results;
}

async function printLargeJobs(races, options) {
  const print = startTable(['Job', 'Input MB', ...Object.keys(COLUMNS), 'Output'], 12);
  for (const { job, size } of races) {
    const results = await race(job, size, options);
    print([job, size, ...Object.values(COLUMNS).map((cell) => cell(results)), verdictOf(results)]);
  }
}

async function printSmallJob(options) {
  const { hadoop, cold, edit, checks } = await timeSmallJob(options);
  const print = startTable(['A job of 100 records', 'Milliseconds', 'Times faster'], 24);
  const rows = {
    'javac and Hadoop': hadoop,
    'A cold `shufflelab run`': cold,
    'Edit to result': edit,
    'Result to findings': checks,
  };
  for (const [name, time] of Object.entries(rows)) print([name, shown(time * 1000, 1), shown(hadoop / time, 1, 'x')]);
}

async function printPageBudgets(options) {
  const print = startTable(['The playground', 'Measured', 'Budget', 'Verdict'], 46);
  await measurePageBudgets(options, (name, value, budget) =>
    print([name, shown(value, 0) || '< 50', budget ?? '', budget ? (value <= budget ? 'met' : 'MISSED') : '']),
  );
}

const options = parseOptions();
const { jobs, sizes, seed, runs, input } = options;
const races = jobs.filter((job) => job in QUESTIONS).flatMap((job) => sizes.map((size) => ({ job, size })));
if (input) {
  for (const { job, size } of races) writeInput(job, `${input}/${job}-${size}`, { seed, bytes: size * 1e6 });
} else {
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}; seed ${seed}, best of ${runs}`,
  );
  if (races.length > 0) await printLargeJobs(races, options);
  if (jobs.includes(SMALL)) await printSmallJob(options);
  if (jobs.includes(BUDGETS)) await printPageBudgets(options);
}
