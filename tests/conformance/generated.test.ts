// The jobs that tests/generated draws from seeds give real Hadoop's files and counters.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { ROOT } from '../../wasm/scripts/process.js';
import { shufflelab } from '../support/execute.js';
import { scratchFolder } from '../support/files.js';

const PARTS = 4;

describe('generated jobs', { concurrency: availableParallelism() }, () => {
  for (let part = 1; part <= PARTS; part++) {
    test(`part ${part} of ${PARTS}`, async () => {
      const folder = scratchFolder();
      cpSync(join(ROOT, 'tests/generated'), folder, { recursive: true });
      const ran = await shufflelab(folder, 'run', '.', '--', 'check', `${part}`, `${PARTS}`);
      assert.equal(ran.stdout, "250 of 250 jobs equal Hadoop's\n", ran.stdout + ran.stderr);
    });
  }
});
