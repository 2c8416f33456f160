import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { buildServiceWorker } from '../../web/plugins/fixed-scripts.ts';
import { scratchFolder } from '../support/files.js';
import { expect, listen, SITE, test } from './playground.ts';

test.use({ serviceWorkers: 'allow' });

/** Makes the site in the folder a new release, with another title and its script under a new name. */
async function release(site: string, title: string) {
  const script = readdirSync(join(site, 'assets')).find((name) => /^index-.*\.js$/.test(name)) ?? '';
  renameSync(join(site, 'assets', script), join(site, 'assets/index-next.js'));
  const html = readFileSync(join(site, 'index.html'), 'utf8');
  writeFileSync(join(site, 'index.html'), html.replace(script, 'index-next.js').replace(/(?<=<title>)\w+/, title));
  await buildServiceWorker(site);
}

test('from a sub-path, the site works offline after one visit, and picks up a new release', async ({ lab, page }) => {
  const root = scratchFolder();
  const site = join(root, 'course/lab');
  cpSync(SITE, site, { recursive: true });
  const files = sirv(root, { dev: true });
  let isOnline = true;
  const server = await listen((request, response) => (isOnline ? files(request, response) : request.socket.destroy()));
  const releases = () => page.evaluate(() => caches.keys());
  // The browser may merge a look for a release with its own, which began offline, or still count a tab that has closed.
  const returnToTab = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const returnUntil = (isDone: () => Promise<boolean>) => expect.poll(() => returnToTab().then(isDone)).toBe(true);

  await lab.visit(`${server.url}course/lab/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const [first] = await releases();
  isOnline = false;
  await lab.visit(`${server.url}course/lab/?from=mail#lesson=skew`);
  await lab.setCount('Reducers', 3);
  await expect(page.getByRole('status').filter({ hasText: 'Solved' })).toBeVisible();
  await expect(lab.editor('Java').locator('.monaco-editor')).toBeVisible();

  await release(site, 'Next');
  isOnline = true;
  await returnUntil(() => page.getByText('A new release of ShuffleLab is ready').isVisible());
  // The open tab may still need the files of its own release.
  expect(await releases()).toContain(first);
  await page.reload();
  await expect(page).toHaveTitle('Next');
  await returnUntil(async () => !(await releases()).includes(first));

  server.close();
  await page.reload();
  await expect(page).toHaveTitle('Next');
  await expect(lab.partFiles).toHaveCount(3);
});
