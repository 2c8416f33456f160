import { SAMPLE_FOLDERS } from '../page/sample-files.ts';
import { expect, type Playground, test } from './playground.ts';

const ENGINE = /\.wasm$/;
const loading = ({ page }: Playground) => page.getByRole('img', { name: 'Loading the engine…' });

/** All that the page shows of each sample's run, but for the workers that ran it. */
async function showSamples(lab: Playground, drawn: () => Promise<void>) {
  const shown = [];
  for (const folder of SAMPLE_FOLDERS.toReversed()) {
    await lab.picker('Sample or saved work').selectOption(folder.replace(/^\d+-/, ''));
    await drawn();
    await lab.rows('output').first().click();
    const parts = [
      await lab.page.locator('.board').innerHTML(),
      await lab.page.locator('.pickers').textContent(),
      await (await lab.panel('Counters')).textContent(),
      await (await lab.panel('Output files')).getByRole('combobox').textContent(),
      await (await lab.panel('Why is it here?')).textContent(),
    ];
    shown.push(parts.map((part) => part?.replaceAll(/ · worker \d+/g, '')));
  }
  return shown;
}

test("each sample's built run is drawn without the engine, and equals its live run", async ({ lab, page }) => {
  const release = await lab.holdBack(ENGINE);
  await page.goto(lab.site);
  const built = await showSamples(lab, () => expect(loading(lab)).toBeVisible());
  release();
  await lab.idle();
  expect(await showSamples(lab, () => lab.idle())).toEqual(built);
});

test('the live run takes over the same rows, and keeps the selection', async ({ lab, page }) => {
  const release = await lab.holdBack(ENGINE);
  await page.goto(lab.site);
  await lab.rows('mapped').first().click();
  const row = await lab.rows('mapped').first().elementHandle();
  const workers = await lab.panel('Workers');
  await expect(workers).toContainText('made when the site was built');
  release();
  await expect(workers.getByRole('listitem')).toHaveCount(5);
  await expect(loading(lab)).toHaveCount(0);
  expect(await row?.evaluate((button) => [button.isConnected, button.ariaPressed])).toEqual([true, 'true']);
});

test('a picker waits for the engine', async ({ lab, page }) => {
  const release = await lab.holdBack(ENGINE);
  await page.goto(lab.site);
  await lab.button('One reducer fewer').click();
  await expect(lab.counter('Reducers')).toHaveValue('2');
  release();
  await expect(lab.partFiles).toHaveCount(2);
});

test('edited work never shows a built run', async ({ lab, page }) => {
  const release = await lab.holdBack(ENGINE);
  await page.goto(lab.site);
  await expect(lab.partFiles).toHaveCount(3);
  await page.getByRole('textbox', { name: 'input/north.csv' }).fill('1950-01-01,99\n');
  await expect(page.locator('.board')).toContainText('Loading the engine…');
  await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(1);

  const asksForEngine = page.waitForRequest(ENGINE);
  await page.reload();
  await asksForEngine;
  await expect(page.locator('.board')).toContainText('Loading the engine…');
  release();
  await expect(lab.rows('output').first()).toHaveText('1950 99\t01-01');
});
