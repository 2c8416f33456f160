import { BlobReader, TextWriter, ZipReader } from '@zip.js/zip.js';
import { readBytes, readLink } from '#host';
import { scratchFolder, writeFiles } from '../support/files.js';
import { program, wordCount } from '../support/jobs.ts';
import { expect, Playground, test } from './playground.ts';

const COUNT = { 'Count.java': wordCount(), 'input/a.txt': 'b a b\n' };

test('input files can be edited, added, renamed and deleted, and the arguments changed', async ({ lab, page }) => {
  await lab.open(COUNT);
  await lab.press('Add an input file');
  await page.getByRole('textbox', { name: 'File name' }).fill('input/a.txt');
  await expect(lab.button('OK')).toBeDisabled();
  await page.getByRole('textbox', { name: 'File name' }).fill('input/b.txt');
  await lab.press('OK');
  await lab.editor('Input').locator('.monaco-editor').click();
  await page.keyboard.type('a c');
  await lab.idle();
  expect(await lab.lines('part-r-00000')).toEqual(['a\t2', 'b\t2', 'c\t1']);

  await lab.press('Rename input/b.txt');
  await page.getByRole('textbox', { name: 'File name' }).fill('other/b.txt');
  await lab.press('OK');
  expect(await lab.lines('part-r-00000')).toEqual(['a\t1', 'b\t2']);
  await page.getByRole('textbox', { name: 'Arguments' }).fill('other out');
  await lab.idle();
  expect(await lab.lines('part-r-00000')).toEqual(['a\t1', 'c\t1']);
  await lab.press('Delete other/b.txt');
  await lab.press('Delete');
  await expect(lab.editor('Input').getByRole('tab')).toHaveText(['input/a.txt']);
});

test('work survives a reload, and neither a sample nor a second tab overwrites it', async ({ lab, page, context }) => {
  await lab.openSample('grouping');
  await lab.setCount('Reducers', 4);
  await page.reload();
  await lab.idle();
  await expect(lab.partFiles).toHaveCount(4);

  const second = new Playground(await context.newPage(), lab.site);
  await second.visit();
  await second.setCount('Reducers', 2);
  await second.page.close();
  await lab.pick('Sample or saved work', 'Word count');
  await page.reload();
  await lab.idle();
  const saved = lab.picker('Sample or saved work').getByRole('option', { name: /^Grouping\.java/ });
  await expect(saved).toHaveCount(2);
  await lab.picker('Sample or saved work').selectOption(await saved.last().getAttribute('value'));
  await expect(lab.partFiles).toHaveCount(4);
});

test('blocked storage is said aloud, and the page still works', async ({ lab, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await lab.visit();
  await expect(page.getByText('This browser cannot save your work (denied)')).toBeVisible();
  await lab.setCount('Reducers', 2);
  await expect(lab.partFiles).toHaveCount(2);
});

test('a link reopens the workspace and the view in another profile, every byte intact', async ({
  lab,
  page,
  browser,
}) => {
  await lab.open({ 'Count.java': wordCount(), 'input/a.txt': '\uFEFF西安\tx\r\nb\nb\r\n' });
  await lab.editor('Input').locator('.monaco-editor').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('c');
  await lab.idle();
  await lab.rows('mapped').first().click();
  await lab.press('sort');
  const link = await lab.shareLink();
  const input = (await readLink(link))?.workspace.files[1]?.data ?? new Uint8Array();
  expect(Buffer.from(await readBytes(input)).toString()).toBe('\uFEFF西安\tx\r\nb\nb\r\nc');

  const other = new Playground(await browser.newPage(), lab.site);
  await other.visit(link);
  await expect(other.button('sort')).toHaveAttribute('aria-current', 'step');
  await expect(other.page.getByRole('button', { pressed: true })).toContainText('西安\tx');
  await other.visit(link.slice(0, -20));
  await expect(other.page.getByText('This link is cut short')).toBeVisible();
  await other.page.close();
});

test("an unchanged sample's link is short", async ({ lab }) => {
  await lab.openSample('average');
  expect(await lab.shareLink()).toBe(`${lab.site}#sample=average`);
});

test('code from a web page is cleaned when pasted, opened or linked', async ({ lab, page }) => {
  const copied = wordCount()
    .split('\n')
    .map((line, index) => `${index + 1}. ${line}`.replaceAll(' ', '\u00A0'))
    .join('\n');
  const expectCleaned = async () => {
    await expect(page.locator('.notice')).toContainText(
      /copied from a web page. Removed \d+ line numbers, [\d,]+ no-break spaces/,
    );
    await lab.idle();
    expect(await lab.lines('part-r-00000')).toEqual(['a\t1', 'b\t2']);
    await lab.press('Close');
  };
  await lab.open({ ...COUNT, 'Count.java': copied });
  await expectCleaned();
  await lab.paste('Java', copied);
  await expectCleaned();
  await lab.upload({ 'Count.java': copied });
  await expectCleaned();
});

test('a hard-coded input path is bound to the input, visibly and changeably', async ({ lab, page }) => {
  const before = 'FileInputFormat.setInputPaths(job, new Path("D:\\\\data\\\\words"));';
  await lab.open({ ...COUNT, 'Count.java': wordCount({ before }), 'more/b.txt': 'z\n' });
  await expect(page.locator('.problems')).toContainText(/words does not exist here, so the job read input instead/);
  expect(await lab.lines('part-r-00000')).toEqual(['a\t1', 'b\t2']);
  await lab.press('Change');
  await lab.picker('File or folder here').fill('more');
  await lab.expectAccessible();
  await lab.press('OK');
  expect(await lab.lines('part-r-00000')).toEqual(['z\t1']);
  await expect(lab.button('Paths (1)')).toBeVisible();
});

test('One JVM lets tasks see what the driver put in a static field', async ({ lab, page }) => {
  const parts = {
    members: 'static int weight = 1;',
    before: 'weight = 7;',
    map: 'context.write(line, new IntWritable(weight));',
  };
  await lab.open({ ...COUNT, 'Count.java': wordCount(parts) });
  expect(await lab.lines('part-r-00000')).toEqual(['b a b\t1']);
  await page.getByRole('checkbox', { name: 'One JVM' }).check();
  await lab.idle();
  expect(await lab.lines('part-r-00000')).toEqual(['b a b\t7']);
});

test('with several mains, the user picks one', async ({ lab }) => {
  await lab.open({ ...COUNT, 'Main.java': program('System.out.println("other");') });
  await lab.press('Count');
  await expect(lab.partFiles).toHaveCount(1);
  await lab.pick('Main class', 'Main');
  await expect(await lab.panel(/Console/)).toContainText('other');
});

test('the output and the workspace download as zips, and that workspace opens again', async ({ lab }) => {
  const gbk = new Uint8Array([0xce, 0xf7, 10]);
  await lab.open({ ...COUNT, 'notes/gbk.txt': gbk }, { args: ['input', 'counts'] });
  await lab.press('Download');
  const entries = await new ZipReader(
    new BlobReader(new Blob([await lab.download('Output files (.zip)')])),
  ).getEntries();
  const part = entries.find(({ filename }) => filename === 'counts/part-r-00000');
  expect(part?.directory === false && (await part.getData(new TextWriter()))).toBe('a\t1\nb\t2\n');

  await lab.press('Download');
  const saved = await lab.download('Workspace (.zip)');
  await lab.pick('Sample or saved work', 'Word count');
  await lab.upload({ 'workspace.zip': saved });
  await lab.page.getByRole('tab', { name: 'notes/gbk.txt' }).click();
  await expect(lab.editor('Input')).toContainText('is not UTF-8 text, so it is read-only');
  const { files = [], args } = (await readLink(await lab.shareLink()))?.workspace ?? {};
  expect([args, files.at(-1)?.data]).toEqual([['input', 'counts'], gbk]);
});

test('dropped files join the input', async ({ lab, page }) => {
  await lab.open(COUNT);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['a z\n'], 'a.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.getByText('Drop Java files').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('tab', { name: 'input/a-2.txt' })).toBeVisible();
  await lab.idle();
  expect(await lab.lines('part-r-00000')).toEqual(['a\t2', 'b\t2', 'z\t1']);
});

/** More files than a browser lists at once, beside a project's clutter. */
function projectFolder() {
  const inputs = Array.from({ length: 120 }, (_, index) => [`input/${index}.txt`, 'a\n']);
  const clutter = { '.git/HEAD': 'x', 'target/Count.class': 'x' };
  const folder = scratchFolder();
  writeFiles({ 'src/main/java/Count.java': wordCount(), ...Object.fromEntries(inputs), ...clutter }, folder);
  return folder;
}

async function expectProject(lab: Playground) {
  await expect(lab.status).toContainText('120 records · 120 maps');
  await expect(lab.editor('Java').getByRole('tab')).toHaveText(['Count.java']);
  await expect(lab.picker('Input').getByRole('option')).toHaveCount(120);
}

test('a project folder opens as a workspace', async ({ lab, page }) => {
  await lab.visit();
  await lab.press('Open files');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), lab.button('A folder…').click()]);
  await chooser.setFiles(projectFolder());
  await expectProject(lab);
});

test('a dropped project folder opens as a workspace', async ({ lab, page, context, browserName }) => {
  test.skip(browserName !== 'chromium', 'Only Chromium lets a test drag real files');
  await lab.visit();
  const devTools = await context.newCDPSession(page);
  const data = { items: [], files: [projectFolder()], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await expectProject(lab);
});

test('a damaged zip is refused, and leaves the work that is open', async ({ lab, page }) => {
  await lab.open(COUNT);
  await lab.upload({ 'input.zip': 'This is text, not a zip.' });
  await expect(page.locator('.notice')).toContainText('input.zip: ');
  expect(await lab.lines('part-r-00000')).toEqual(['a\t1', 'b\t2']);
});
