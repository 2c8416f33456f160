import { wordCount } from '../support/jobs.ts';
import { expect, type Playground, test } from './playground.ts';

const INPUT = { 'input/a.txt': 'b a b\n' };

/** Puts the cursor at the end of the Java's last line but `above`, then `left` characters back. */
async function moveCursor(lab: Playground, { above = 0, left = 0 }) {
  await lab.editor('Java').locator('.monaco-editor').click();
  const keys = ['ControlOrMeta+End', ...Array(above).fill('ArrowUp'), 'End', ...Array(left).fill('ArrowLeft')];
  for (const key of keys) await lab.page.keyboard.press(key);
}

test("completion offers the compiler's own symbols", async ({ lab, page }) => {
  await lab.open({
    'Count.java': `${wordCount()}class Extra { int size(Text text) { return text.getLe\n; } }`,
    ...INPUT,
  });
  await moveCursor(lab, { above: 1 });
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget').getByText('getLength').click();
  await expect(lab.editor('Java')).toContainText('text.getLength()');
  await expect(lab.partFiles).toHaveCount(1);
});

test('hover declares a name, and F12 leads to it in another file', async ({ lab, page }) => {
  await lab.open({
    'Count.java': `${wordCount()}class Extra { long size = Limits.MOST; }`,
    'Limits.java': 'class Limits { static final int MOST = 3; }',
    ...INPUT,
  });
  await moveCursor(lab, { left: 5 });
  for (const key of ['ControlOrMeta+k', 'ControlOrMeta+i']) await page.keyboard.press(key);
  await expect(page.locator('.monaco-hover').filter({ hasText: 'MOST' })).toContainText(/int\s.*MOST/);
  await page.keyboard.press('F12');
  await expect(page.getByRole('tab', { name: 'Limits.java' })).toHaveAttribute('aria-selected', 'true');
});

test('a quick fix adds a missing import', async ({ lab, page }) => {
  await lab.open({ 'Count.java': `${wordCount()}class Extra { BigDecimal x; }`, ...INPUT });
  await moveCursor(lab, { left: 8 });
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.getByText('Import java.math.BigDecimal', { exact: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(lab.partFiles).toHaveCount(1);
});
