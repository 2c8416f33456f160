// `npm run fuzz -- java|regex|format|sequence_file [SECONDS]`. An input that crashes is written into the fuzzer's
// folder here, where it becomes a test.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run } from '../../wasm/scripts/process.js';
import { compile, setUp } from '../../wasm/scripts/setup.js';

const [name = fail('Name a fuzzer: java, regex, format or sequence_file.'), seconds = '600'] = process.argv.slice(2);
const kept = `tests/fuzz/${name}/`;
const corpus = join(ROOT, 'build/fuzz/corpus', name);

setUp();
compile('fuzz');
mkdirSync(corpus, { recursive: true });
const options = [`-max_total_time=${seconds}`, '-timeout=25', `-artifact_prefix=${kept}`];
const seeds = name === 'java' ? ['tests/java/language', 'tests/java/errors', '-max_len=6000'] : ['-max_len=200'];
run(join(ROOT, `build/fuzz/tests/fuzz/${name}_fuzzer`), [...options, corpus, kept, ...seeds]);
