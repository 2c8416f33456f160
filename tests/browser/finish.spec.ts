import { expect, test } from './playground.ts';

test('has no axe violations, in light and dark, in English and Chinese', async ({ lab, page }) => {
  await lab.openSample('word-count');
  await lab.setCount('Reducers', 8);
  await lab.rows('mapped').first().click();
  await lab.expectAccessible();
  await lab.press('Pin to compare');
  await lab.pick('Combiner', 'none');
  await lab.press('Switch between light and dark');
  await lab.press('中文');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(24, 28, 36)');
  await lab.expectAccessible();

  await page.reload();
  await lab.idle();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(lab.picker('分区器')).toBeVisible();
});

test('works by keyboard: along a path, out of the editor, and on the splitters', async ({ lab, page }) => {
  await lab.openSample('hottest-day');
  await lab.button('One reducer more').focus();
  for (const key of ['Tab', 'Enter', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(lab.rows('merged', lab.card('Reducer 1')).filter({ hasText: '1951 19' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('button.lit')).toHaveCount(0);

  await lab.editor('Java').locator('.monaco-editor').click();
  const hint = await lab
    .editor('Java')
    .locator('.editor')
    .evaluate((editor) => getComputedStyle(editor, '::after').content);
  expect(hint).toBe('"Esc leaves the editor"');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tab', { name: 'HottestDay.java' })).toBeFocused();
  // Past the three buttons for files, and the editor.
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Tab');
  await expect(page.getByRole('textbox', { name: 'Arguments' })).toBeFocused();

  const width = async () => (await lab.editor('Java').boundingBox())?.width ?? 0;
  const before = await width();
  await page.getByRole('separator', { name: 'Width of the editors' }).press('ArrowRight');
  await expect.poll(width).toBeGreaterThan(before);
  await page.getByRole('separator', { name: 'Width of the editors' }).dragTo(lab.picker('Sort comparator'));
  await expect.poll(width).toBeGreaterThan(800);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('shows one part at a time, with a plain editor', async ({ lab, page }) => {
    await lab.openSample('word-count');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await lab.expectAccessible();
    await page.getByRole('tab', { name: 'Input', exact: true }).tap();
    await page.getByRole('textbox', { name: 'input/one.txt' }).fill('boat boat');
    await expect(page.locator('.monaco-editor')).toHaveCount(0);
    await page.getByRole('tab', { name: 'Shuffle' }).tap();
    await expect(lab.rows('output').filter({ hasText: 'boat' })).toHaveText('boat\t3');
  });
});
