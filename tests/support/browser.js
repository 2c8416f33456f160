// Finds or installs the browser that the Playwright tests drive.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CACHE, installConda } from '../../wasm/scripts/conda.js';
import { attempt, findProgram, packageProgram } from '../../wasm/scripts/process.js';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const FIREFOX_PREFIX = join(CACHE, 'firefox');
const CONDA_FIREFOX = join(FIREFOX_PREFIX, 'bin/firefox');

/** Nothing means Playwright's own download. */
function installedBrowser() {
  if (process.env.SHUFFLELAB_BROWSER) return process.env.SHUFFLELAB_BROWSER;
  return findProgram(CHROMIUM_NAMES) ?? (existsSync(CONDA_FIREFOX) ? CONDA_FIREFOX : undefined);
}

/**
 * Playwright's `use` options for a browser.
 * @param {string | undefined} executablePath
 * @returns {import('@playwright/test').PlaywrightTestConfig['use']}
 */
export function browserOptions(executablePath = installedBrowser()) {
  if (executablePath && basename(executablePath).includes('firefox')) {
    return { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath } };
  }
  return { browserName: 'chromium', channel: 'chromium', launchOptions: { executablePath } };
}

export async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (installedBrowser() || existsSync(chromium.executablePath())) return;
  if (attempt(packageProgram('playwright'), ['install', '--no-shell', 'chromium'])) return;
  if (process.getuid?.() === 0 && findProgram(['apt-get']) && attempt('apt-get', ['update', '-qq'])) {
    const install = ['install', '-y', '-qq', '--no-install-recommends', 'chromium'];
    if (attempt('apt-get', install, { DEBIAN_FRONTEND: 'noninteractive' })) return;
  }
  installConda(FIREFOX_PREFIX, ['firefox', 'gtk3']);
}

/** For a script that is not a Playwright test. */
export async function launchBrowser() {
  const { browserName, channel, launchOptions } = browserOptions();
  return (await import('@playwright/test'))[browserName].launch({ channel, ...launchOptions });
}
