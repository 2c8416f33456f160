// `npm run build`: the engine into build/engine, the library and command line into dist/lib, the page into dist/site.

import { buildEngine } from './engine.js';
import { packageProgram, run } from './process.js';
import { setUp } from './setup.js';

setUp();
buildEngine();
await import('./bundle.js');
run(packageProgram('tsc'), ['-p', 'wasm/host']);
run(packageProgram('vite'), ['build', 'web', '--logLevel', 'error']);
