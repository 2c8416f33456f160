// The engine's memory after a rehearsal, which Node's workers start from: most of a cold run would otherwise go on
// compiling the library. The page does without, as the download would take longer than it saves.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import createEngine from '#engine';
import { fail, ROOT } from './process.js';

/** @param {string} folder Holds the engine, and gets the snapshot. */
export async function writeSnapshot(folder) {
  const module = new WebAssembly.Module(readFileSync(join(folder, 'engine.wasm')));
  const start = () =>
    createEngine({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
    });
  // One engine would keep the rehearsal's garbage.
  const [rehearser, engine] = [await start(), await start()];
  const room = engine.wholeMemory().length;
  engine.prepare(rehearser.rehearse('Rehearsal', readFileSync(join(ROOT, 'wasm/scripts/Rehearsal.java'), 'utf8')));
  if (engine.usedMemory().length > room) fail('The snapshot does not fit a new engine: raise INITIAL_HEAP.');
  writeFileSync(join(folder, 'engine.snapshot'), engine.usedMemory());
}
