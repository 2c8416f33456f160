// The Java classes that the programs in tests/java share.

import { join } from 'node:path';
import { ROOT } from '../../wasm/scripts/process.js';
import { readTexts } from './files.js';

/**
 * The sources that a test program needs beside itself, by file name.
 * @param {string} program
 */
export const supportOf = (program) =>
  program.includes('import static support.') ? readTexts(join(ROOT, 'tests/support/java')) : {};
