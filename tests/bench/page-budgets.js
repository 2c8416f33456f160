// What the playground may cost: the time from an edit to its board, the bytes before the first result, and the longest
// task on the page's thread.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../wasm/scripts/process.js';
import { scratchFolder } from '../support/files.js';
import { sourceOf } from './contenders.js';
import { writeInput } from './inputs.js';
import { median, repeat } from './measure.js';
import { filesOfJob, idle, timeRun, withSite } from './page.js';

const REDRAW_MILLISECONDS = 50;
const TASK_MILLISECONDS = 100;
const FIRST_RESULT_KILOBYTES = 1000;
const EDITS = 11;
const LARGE_JOB = 'Words';

/** Runs in the page. Browsers report only tasks of 50 ms and more. */
function watchPage() {
  window.watched = { tasks: [], redraws: [] };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('longtask', ({ duration }) => watched.tasks.push(duration));
  // The page's own entry ends when the board is in the DOM. The frame that paints it counts too.
  const { measure } = performance;
  performance.measure = (name, options) => {
    const note = () => watched.redraws.push(performance.now() - options.start);
    if (name === 'run') requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
    return measure.call(performance, name, options);
  };
}

/** What was seen since the last call. */
const take = (page, name) => page.evaluate((name) => watched[name].splice(0), name);
const longestTask = async (page) => Math.max(0, ...(await take(page, 'tasks')));

/** All that the page fetches until its board is drawn, gzipped, while the held files never come. */
async function firstResultKilobytes(newPage, address, held) {
  const page = await newPage({ serviceWorkers: 'block' });
  const paths = new Set();
  page.on('response', (response) => paths.add(new URL(response.url()).pathname.replace(/\/$/, '/index.html')));
  await page.route(held, () => {});
  await page.goto(address);
  await page.locator('.block.output').first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.close();
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, 'dist/site', path))).length, 0) / 1000;
}

/** The median over edits of the Java, each of which is compiled and run. */
async function timeEdits(page, sample) {
  await page.getByRole('combobox', { name: 'Sample or saved work' }).selectOption(sample);
  await idle(page);
  await page.getByRole('region', { name: 'Java', exact: true }).locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await take(page, 'redraws');
  await repeat(EDITS, () => page.keyboard.press('Enter').then(() => idle(page)));
  return median(await take(page, 'redraws'));
}

async function shareLink(page) {
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** Opens and runs it, then follows one record across the shuffle. */
async function useLargeJob(page, { seed, size }) {
  const folder = scratchFolder();
  writeInput(LARGE_JOB, folder, { seed, bytes: size * 1e6 });
  await timeRun(page, filesOfJob(sourceOf(LARGE_JOB), folder));
  await page.locator('.block.merged > button').first().click();
  await idle(page);
  rmSync(folder, { recursive: true });
}

/** Calls `report` with each figure's name, its value and its budget, if it has one. A task of 0 was under 50 ms. */
export function measurePageBudgets({ seed, sizes: [size] }, report) {
  return withSite(async ({ site, newPage }) => {
    const page = await newPage();
    await page.addInitScript(watchPage);
    await page.goto(site);
    await idle(page);
    report('Longest task while loading, with Monaco, ms', await longestTask(page), TASK_MILLISECONDS);

    const samples = page.locator('optgroup[label=Samples] option');
    for (const sample of await samples.evaluateAll((options) => options.map(({ value }) => value))) {
      report(`Edit to painted board, ${sample}, ms`, await timeEdits(page, sample), REDRAW_MILLISECONDS);
    }
    report('Longest task on samples and edits, ms', await longestTask(page), TASK_MILLISECONDS);
    const link = await shareLink(page);

    await useLargeJob(page, { seed, size });
    report(`Longest task on a job of ${size} MB, ms`, await longestTask(page), TASK_MILLISECONDS);

    const sampleBytes = await firstResultKilobytes(newPage, site, /\.wasm$|monaco/);
    report("Gzipped before a sample's result, kB", sampleBytes, FIRST_RESULT_KILOBYTES);
    report("Gzipped before a link's result, kB", await firstResultKilobytes(newPage, link, /monaco/));
  });
}
