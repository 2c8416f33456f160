import { join } from 'node:path';
import { installBrowser, launchBrowser } from '../support/browser.js';
import { listFiles } from '../support/files.js';
import { startServer } from '../support/server.js';
import { peakBytesOf, repeat } from './measure.js';

/** The page leaves a performance entry for each run whose result it has shown. */
async function nextRun(page, action) {
  await action();
  const entry = await page.waitForFunction(
    () => {
      const [run] = performance.getEntriesByName('run');
      performance.clearMeasures('run');
      return run && { seconds: run.duration / 1000, ...run.detail };
    },
    null,
    { polling: 200, timeout: 0 },
  );
  const { seconds, exitStatus } = await entry.jsonValue();
  if (exitStatus !== 0) throw new Error(`The run ended with status ${exitStatus}.`);
  return seconds;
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
    const page = await browser.newPage();
    await nextRun(page, () => page.goto(server.url.href));
    const files = [source, ...listFiles(join(folder, 'input')).map((name) => join(folder, 'input', name))];
    const open = () => page.locator('input[type=file][multiple]').setInputFiles(files);
    const times = await repeat(runs, () => nextRun(page, open));
    return { seconds: Math.min(...times), peakBytes: await peakOfRenderer(browser) };
  } finally {
    server.stop();
    await browser.close();
  }
}
