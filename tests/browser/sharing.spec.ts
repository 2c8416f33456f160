import { deflateSync } from 'node:zlib';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { MAX_LINK_BYTES } from '#host';
import { wordCount } from '../support/jobs.ts';
import { Random } from '../support/random.ts';
import { expect, test } from './playground.ts';

test('a link that cannot be opened says why, and leaves the work that is open', async ({ lab, page }) => {
  await lab.openSample('grouping');
  await lab.setCount('Reducers', 2);
  const link = await lab.shareLink();
  const swollen = deflateSync(new Uint8Array(MAX_LINK_BYTES + 1)).toString('base64url');
  const middle = Math.floor(link.length / 2);
  const faults = {
    'This link is damaged': `${link.slice(0, middle)}!${link.slice(middle + 1)}`,
    'made by a newer version': link.replace('#w=1', '#w=99'),
    'holds more than 32 MB': `${lab.site}#w=1.${swollen.length}.${swollen}`,
  };
  for (const [message, url] of Object.entries(faults)) {
    await page.goto(url);
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
  }
  await expect(lab.partFiles).toHaveCount(2);
});

test('a long link gets a warning, and a workspace too large for one is offered as a file', async ({ lab, page }) => {
  await lab.open({ 'Count.java': wordCount(), 'input/a.txt': 'a\n', noise: new Random(1).bytes(2000) });
  await lab.press('Share');
  await expect(page.getByRole('dialog')).toContainText('cut links longer than 2,000');
  await lab.press('Close');
  await lab.upload({
    'Count.java': wordCount(),
    'input/a.txt': 'a\n',
    noise: Buffer.from(new Random(2).bytes(800_000)),
  });
  await lab.press('Share');
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  expect((await lab.download('Workspace (.zip)')).length).toBeGreaterThan(800_000);
});

test('work that full storage refuses can be reopened, and leaving the page asks first', async ({ lab, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await lab.openSample('grouping');
  await lab.press('One reducer more');
  await expect(page.getByText('cannot save your work (full)')).toBeVisible();
  const menu = lab.picker('Sample or saved work');
  const mine = await menu.inputValue();
  await menu.selectOption('hottest-day');
  await expect(lab.partFiles).toHaveCount(3);
  await menu.selectOption(mine);
  await expect(lab.partFiles).toHaveCount(2);
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('Download for Hadoop gives a Maven project', async ({ lab }) => {
  await lab.open({ 'Untitled.java': `package demo;\n${wordCount()}`, 'input/a.txt': 'a\n' });
  await lab.press('Download');
  const zip = new Blob([await lab.download('Download for Hadoop (.zip)')]);
  expect((await new ZipReader(new BlobReader(zip)).getEntries()).map(({ filename }) => filename)).toEqual([
    'README.txt',
    'run.sh',
    'pom.xml',
    'src/main/java/demo/Count.java',
    'data/input/a.txt',
  ]);
});
