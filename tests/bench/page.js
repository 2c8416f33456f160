import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { installBrowser, launchBrowser } from '../support/browser.js';
import { listFiles, writeFiles } from '../support/files.js';
import { startServer } from '../support/server.js';
import { describeOutput, peakBytesOf, repeat } from './measure.js';

const PATIENCE_MILLISECONDS = 10 * 60_000;

export const idle = (page) => page.locator('html[data-idle=true]').waitFor({ state: 'attached' });

/** The page leaves a performance entry that spans its latest run, up to the drawing of the result. */
function latestRun(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByName('run')
      .map(({ duration, detail }) => ({ seconds: duration / 1000, ...detail }))
      .at(-1),
  );
}

export async function timeRun(page, files) {
  await page.evaluate(() => performance.clearMeasures('run'));
  await page.locator('input[type=file][multiple]').setInputFiles(files);
  await idle(page);
  // A large input waits to be asked.
  if (!(await latestRun(page))) await page.getByRole('button', { name: 'Run', exact: true }).click();
  await idle(page);
  const run = await latestRun(page);
  if (run?.exitStatus !== 0) throw new Error('The job failed.');
  return run.seconds;
}

async function downloadOutput(page, folder) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  await page.getByText('Output files (.zip)').click();
  const archive = new ZipReader(new Uint8ArrayReader(readFileSync(await (await download).path())));
  for (const entry of await archive.getEntries()) {
    writeFiles({ [basename(entry.filename)]: await entry.getData(new Uint8ArrayWriter()) }, folder);
  }
  return folder;
}

async function peakOfRenderer(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakBytesOf(id)));
}

/** Calls `action` with a browser, the site's address, and a function that opens a tab with a profile of its own. */
export async function withSite(action) {
  await installBrowser();
  const browser = await launchBrowser();
  const server = await startServer();
  const newPage = async (options) => {
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1600, height: 900 }, ...options });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    return page;
  };
  try {
    return await action({ browser, site: server.url.href, newPage });
  } finally {
    server.stop();
    await browser.close();
  }
}

export function filesOfJob(source, folder) {
  return [source, ...listFiles(join(folder, 'input')).map((name) => join(folder, 'input', name))];
}

/** Opens the source and FOLDER/input in the playground as a user would, and times the run up to its result. */
export function timePage(source, folder, runs) {
  return withSite(async ({ browser, site, newPage }) => {
    const page = await newPage();
    await page.goto(site);
    await idle(page);
    const seconds = Math.min(...(await repeat(runs, () => timeRun(page, filesOfJob(source, folder)))));
    const peakBytes = await peakOfRenderer(browser);
    return { seconds, peakBytes, ...(await describeOutput(await downloadOutput(page, join(folder, 'page')))) };
  });
}
