// The built site on a loopback port, and the page as a user handles it.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import sirv from 'sirv';
import { createLink, createWorkspace, type FileData, type WorkspaceSettings } from '#host';
import { INFORMATION_MILLIS } from '../../web/src/common/notices.ts';

export const SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));

/** Serves on a free loopback port. */
export async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

export class Playground {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  /** Waits until the page has run the workspace and drawn the result. */
  async idle() {
    await this.page.locator('html[data-idle="true"]').waitFor({ state: 'attached' });
  }

  async visit(url = this.site) {
    // A change of fragment alone would keep the page, and its idle state.
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(url);
    await this.idle();
  }

  /** Keeps the matching downloads waiting until the function that it returns is called. */
  async holdBack(address: RegExp) {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.page.route(address, (route) => released.then(() => route.continue()));
    return release;
  }

  openSample(id: string) {
    return this.visit(`${this.site}#sample=${id}`);
  }

  async open(files: Record<string, string | FileData>, settings?: WorkspaceSettings) {
    await this.visit(await createLink(this.site, { workspace: createWorkspace(files, settings) }));
  }

  /** As with "Open files". */
  async upload(files: Record<string, string | Buffer>) {
    const chosen = Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) }));
    await this.page.locator('input[type=file][multiple]').setInputFiles(chosen);
    await this.idle();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(name: string | RegExp) {
    await this.button(name).click();
    await this.idle();
  }

  picker(name: string) {
    return this.page.getByRole('combobox', { name, exact: true });
  }

  async pick(name: string, label: string) {
    await this.picker(name).selectOption({ label });
    await this.idle();
  }

  counter(name: 'Map tasks' | 'Reducers') {
    return this.page.getByRole('spinbutton', { name });
  }

  async setCount(name: 'Map tasks' | 'Reducers', count: number) {
    await this.counter(name).fill(String(count));
    await this.counter(name).blur();
    await this.idle();
  }

  get status() {
    return this.page.getByRole('banner').getByRole('status').first();
  }

  get partFiles() {
    return this.page.getByRole('region', { name: /^part-/ });
  }

  /** The lines that the board shows for an output file. */
  async lines(file: string) {
    const region = this.page.getByRole('region', { name: file, exact: true });
    await expect(region).toBeAttached();
    return region.getByRole('button').allTextContents();
  }

  /** A task's card, such as "Map 0" or "Reducer 2". */
  card(task: string) {
    return this.page.getByRole('group', { name: task, exact: true });
  }

  /** The records at one of the stages of web/src/board/graph.ts. */
  rows(stage: string, within: Page | Locator = this.page) {
    return within.locator(`.block.${stage} > button`);
  }

  async findKey(key: string) {
    await this.page.getByRole('searchbox', { name: 'Find a key' }).fill(key);
    await this.page.keyboard.press('Enter');
    await this.idle();
  }

  async panel(name: string | RegExp) {
    await this.page.getByRole('tab', { name }).click();
    return this.page.getByRole('tabpanel', { name });
  }

  editor(pane: 'Java' | 'Input') {
    return this.page.getByRole('region', { name: pane, exact: true });
  }

  /** Replaces the open file's text, as by pasting. */
  async paste(pane: 'Java' | 'Input', text: string) {
    await this.editor(pane).locator('.monaco-editor').click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.activeElement?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  async shareLink() {
    await this.press('Share');
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.press('Close');
    return link;
  }

  /** The bytes that a click downloads. */
  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return readFile(await download.path());
  }

  async expectAccessible() {
    await this.idle();
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }
}

/** Otherwise a notice could be gone before a slow machine has looked at it. */
function keepNotices(millis: number) {
  window.setTimeout = new Proxy(setTimeout, {
    apply: (set, self, args) => (args[1] === millis ? 0 : Reflect.apply(set, self, args)),
  });
}

/** Every test also fails on an uncaught error, a breach of the page's policy or a request to another origin. */
export const test = base.extend<{ lab: Playground }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await listen(sirv(SITE));
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  async lab({ page, site }, use) {
    await page.context().addInitScript(keepNotices, INFORMATION_MILLIS);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => /^https?:(?!\/\/127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
    await use(new Playground(page, site));
    expect(faults).toEqual([]);
  },
});

export { expect };
