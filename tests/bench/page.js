import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { installBrowser, launchBrowser } from '../support/browser.js';
import { listFiles, writeFiles } from '../support/files.js';
import { startServer } from '../support/server.js';
import { describeOutput, peakBytesOf, repeat } from './measure.js';

const PATIENCE_MILLISECONDS = 10 * 60_000;

const idle = (page) => page.locator('html[data-idle=true]').waitFor({ state: 'attached' });

/** The page leaves a performance entry that spans its latest run, up to the drawing of the result. */
function latestRun(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByName('run')
      .map(({ duration, detail }) => ({ seconds: duration / 1000, ...detail }))
      .at(-1),
  );
}

async function timeRun(page, files) {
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

/** Opens the source and FOLDER/input in the playground as a user would, and times the run up to its result. */
export async function timePage(source, folder, runs) {
  await installBrowser();
  const browser = await launchBrowser();
  const server = await startServer();
  try {
    const page = await browser.newPage({ locale: 'en-US' });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await page.goto(server.url.href);
    await idle(page);
    const files = [source, ...listFiles(join(folder, 'input')).map((name) => join(folder, 'input', name))];
    const seconds = Math.min(...(await repeat(runs, () => timeRun(page, files))));
    const peakBytes = await peakOfRenderer(browser);
    return { seconds, peakBytes, ...(await describeOutput(await downloadOutput(page, join(folder, 'page')))) };
  } finally {
    server.stop();
    await browser.close();
  }
}
