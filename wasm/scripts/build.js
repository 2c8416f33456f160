// `npm run build`: the engine into build/engine, the library and command line into dist/lib, the page into dist/site.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { packageProgram, ROOT, run } from './process.js';
import { compile, setUp } from './setup.js';

setUp();
compile('wasm');
for (const file of ['engine.mjs', 'engine.wasm']) {
  cpSync(join(ROOT, 'build/wasm/wasm/bindings', file), join(ROOT, 'build/engine', file));
}
await import('./bundle.js');
run(packageProgram('tsc'), ['-p', 'wasm/host']);
run(packageProgram('vite'), ['build', 'web', '--logLevel', 'error']);
