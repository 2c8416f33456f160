import { defineConfig } from '@playwright/test';
import { browserOptions } from './tests/support/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // Each page runs worker threads of its own.
  workers: '50%',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    ...browserOptions(),
    viewport: { width: 1600, height: 900 },
    locale: 'en-US',
    colorScheme: 'light',
    // Storing the whole site would slow every test; those about it allow it.
    serviceWorkers: 'block',
  },
});
