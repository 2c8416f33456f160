import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, listen, Playground, test } from './playground.ts';

const MANUAL = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const EXAMPLES = Array.from(MANUAL.matchAll(/^```html\n(.*?)^```/gms), ([, html]) => html);

/** Shows the HTML as a page of another origin, in which the manual's address stands for the site. */
async function showBlog({ page, site }: Playground, html: string) {
  const blog = await listen((_, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><body style="width: 760px">${html.replaceAll('https://example.org/lab/', site)}`);
  });
  await page.goto(blog.url);
  blog.close();
}

const frameIn = (element: Locator) => element.locator('iframe').contentFrame();
const heightOf = async (locator: Locator) => Math.ceil((await locator.boundingBox())?.height ?? 0);

test("the manual's examples work side by side on another origin", async ({ lab, page }) => {
  await page.setViewportSize({ width: 900, height: 2600 });
  await showBlog(lab, EXAMPLES.join(''));
  const [bySample, inline] = await page.locator('shuffle-lab').all();
  const plain = page.frameLocator('body > iframe');
  await expect(frameIn(bySample).getByRole('region', { name: 'part-r-00000' })).toContainText('1950 31');
  await expect(frameIn(inline).locator('.output-files pre')).toHaveText('北京\t34\n西安\t31\n', {
    useInnerText: false,
  });
  await expect(frameIn(inline).getByRole('combobox', { name: 'Partitioner' })).toHaveCount(0);
  await expect(plain.getByRole('link')).toHaveText('在 ShuffleLab 中打开');
  await expect(plain.locator('html')).toHaveAttribute('data-theme', 'dark');

  // The frame follows its content, and a reader's edit outlives a change of appearance.
  const frame = frameIn(bySample);
  const misfit = async () => (await heightOf(bySample)) - (await heightOf(frame.locator('#root')));
  await expect.poll(misfit).toBe(0);
  const tall = await heightOf(bySample);
  await frame.getByRole('button', { name: 'One reducer fewer' }).click();
  await expect(frame.getByRole('region', { name: /^part-/ })).toHaveCount(2);
  await bySample.evaluate((element) => element.setAttribute('panes', 'board'));
  await expect.poll(() => heightOf(bySample)).toBeLessThan(tall - 200);
  await expect.poll(misfit).toBe(0);

  await bySample.evaluate((element) => element.setAttribute('panes', 'details'));
  await frame.getByRole('tab', { name: /^Findings/ }).click();
  await expect(frame.getByRole('tabpanel')).toContainText(/difference in \d+ runs/);

  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    frame.getByRole('link', { name: 'Open in ShuffleLab' }).click(),
  ]);
  const opened = new Playground(tab, lab.site);
  await expect(opened.partFiles).toHaveCount(2);
  // The embeds' theme and language have not become the user's.
  expect(await tab.evaluate(() => localStorage.length)).toBe(0);
});

test('the code from Share embeds the workspace, and loads only when it is near the view', async ({
  lab,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async (button: string) => {
    await lab.press(button);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await lab.openSample('grouping');
  await lab.setCount('Reducers', 2);
  await lab.press('Share');
  expect(await copied('Copy as Markdown')).toBe(`[Open in ShuffleLab](${await copied('Copy link')})`);
  const code = await copied('Copy to embed');

  const fetched: string[] = [];
  page.on('request', (request) => request.url().startsWith(lab.site) && fetched.push(request.url()));
  await showBlog(lab, `<shuffle-lab></shuffle-lab><div style="height: 20000px"></div>${code}`);
  const element = page.locator('shuffle-lab[link]');
  await expect(page.getByText('it needs a sample, a link, or children')).toBeVisible();
  await expect(element.locator('iframe')).toBeAttached();
  expect(fetched).toEqual([`${lab.site}embed.js`]);
  await element.scrollIntoViewIfNeeded();
  await expect(frameIn(element).getByRole('region', { name: /^part-/ })).toHaveCount(2);

  await element.evaluate((node) => node.setAttribute('sample', 'none'));
  await expect(frameIn(element).getByRole('alert')).toContainText('There is no sample named “none”');
});
