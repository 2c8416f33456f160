import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

/** A classic script, since another origin may load a module only with CORS headers. */
async function buildScript(entry: string, outDir: string, name: string, define = {}): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    define,
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: fileURLToPath(new URL(entry, import.meta.url)),
        formats: ['iife'],
        name: 'ShuffleLab',
        fileName: () => name,
      },
    },
  });
}

/** Writes the service worker for the files that are in the folder now. */
export async function buildServiceWorker(site: string): Promise<void> {
  const name = 'service-worker.js';
  const files = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== name)
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
  const hash = createHash('sha256');
  for (const path of files) hash.update(readFileSync(join(site, path)));
  const release = { id: hash.digest('hex').slice(0, 16), files };
  await buildScript('../service-worker/main.ts', site, name, { RELEASE: JSON.stringify(release) });
}

/** Adds the scripts whose addresses must stay the same from one release to the next. */
export const fixedScripts: Plugin = {
  name: 'fixed-scripts',
  async writeBundle({ dir = '' }) {
    await buildScript('../src/embed/element.ts', dir, 'embed.js');
    await buildServiceWorker(dir);
  },
};
