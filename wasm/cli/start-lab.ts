import { setFlagsFromString } from 'node:v8';
import { createLab, type LabOptions, type NodeLab } from '#host/node';

const NODE_20_TIERING_BUDGET = 1_800_000;
/** With less, V8 spends time on optimizing the Java compiler, whose work is done by then. */
const ENGINE_TIERING_BUDGET = 25_000_000;

/** A lab for a process that runs one program. */
export function startLab(options: LabOptions): NodeLab {
  setFlagsFromString(`--wasm-tiering-budget=${ENGINE_TIERING_BUDGET}`);
  const lab = createLab(options);
  // The engine is compiled by now. While a flag differs, workers cannot use Node's precompiled code and start slowly.
  setFlagsFromString(`--wasm-tiering-budget=${NODE_20_TIERING_BUDGET}`);
  return lab;
}
