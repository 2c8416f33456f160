// Bundles the TypeScript around build/engine into dist/lib, where the browser's and Node's entries share engine.wasm.

import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './process.js';

const common = /** @type {const} */ ({ configFile: false, root: ROOT, base: './', logLevel: 'error' });
const output = { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', assetFileNames: '[name][extname]' };
const outDir = join(ROOT, 'dist/lib');

await build({
  ...common,
  worker: { format: 'es', rolldownOptions: { output: { ...output, entryFileNames: 'browser-worker.js' } } },
  build: {
    outDir,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { browser: 'wasm/host/src/browser/index.ts' },
      preserveEntrySignatures: 'strict',
      output,
    },
  },
});

await build({
  ...common,
  ssr: { noExternal: true },
  build: {
    outDir,
    emptyOutDir: false,
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: {
        node: 'wasm/host/src/node/index.ts',
        'node-worker': 'wasm/host/src/node/worker.ts',
        cli: 'wasm/cli/main.ts',
      },
      output,
    },
  },
});
