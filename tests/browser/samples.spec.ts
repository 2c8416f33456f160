import { findProgram } from '../../wasm/scripts/process.js';
import { readSample, SAMPLE_FOLDERS } from '../page/sample-files.ts';
import { browserOptions } from '../support/browser.js';
import { expect, Playground, test } from './playground.ts';

test('opens on a sample that has run, and draws it before Monaco loads', async ({ lab, page }) => {
  const release = await lab.holdBack(/monaco/);
  await page.goto(lab.site);
  await expect(lab.status).toContainText('11 records · 2 maps → 3 reducers');
  expect(await lab.lines('part-r-00000')).toEqual(['1950 31\t08-09', '1953 29\t07-05']);
  await expect(page.getByRole('textbox', { name: 'HottestDay.java' })).toHaveValue(/class HottestDay/);
  release();
  await expect(lab.editor('Java').locator('.monaco-editor')).toContainText('class HottestDay');
});

test('every sample shows the part files that Hadoop wrote for it', async ({ lab }) => {
  await lab.visit();
  for (const folder of SAMPLE_FOLDERS) {
    await lab.picker('Sample or saved work').selectOption(folder.replace(/^\d+-/, ''));
    await lab.idle();
    const parts = Object.entries(readSample(folder).output).filter(([name]) => name.startsWith('part-'));
    await expect(lab.partFiles).toHaveCount(parts.length);
    for (const [name, text] of parts)
      expect(await lab.lines(name), `${folder} ${name}`).toEqual(text.split('\n').slice(0, -1));
  }
});

test('runs in Firefox', async ({ playwright, site }) => {
  const executablePath = findProgram(['firefox-esr', 'firefox']);
  test.skip(!executablePath, 'Firefox is not installed');
  const { channel, launchOptions } = browserOptions(executablePath) ?? {};
  const browser = await playwright.firefox.launch({ channel, ...launchOptions });
  const lab = new Playground(await browser.newPage(), site);
  await lab.visit();
  await lab.press('One reducer fewer');
  expect(await lab.lines('part-r-00000')).toEqual(['1950 31\t08-09', '1952 34\t07-11']);
  await browser.close();
});
