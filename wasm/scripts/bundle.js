// Bundles the TypeScript around build/engine into dist/lib, where the browser's and Node's entries share engine.wasm.

import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './process.js';
import { writeSnapshot } from './snapshot.js';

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

/** @param {import('vite').Rolldown.RolldownOptions} rolldownOptions */
const buildForNode = (rolldownOptions) =>
  build({
    ...common,
    ssr: { noExternal: true },
    build: { outDir, emptyOutDir: false, ssr: true, target: 'node20', rolldownOptions },
  });

await buildForNode({ input: { node: 'wasm/host/src/node/index.ts', cli: 'wasm/cli/main.ts' }, output });
// Node starts a worker a quarter sooner without its loader of ES modules.
await buildForNode({
  input: 'wasm/host/src/node/worker.ts',
  output: { format: 'cjs', entryFileNames: 'node-worker.cjs' },
});
await writeSnapshot(outDir);
