// `duckdb.js JOB RUNS`, in a folder with input/: prints the seconds that each run took, and leaves answer.csv.

import { createRequire } from 'node:module';
import { listFiles } from '../support/files.js';
import { QUESTIONS } from './questions.js';

const require = createRequire(import.meta.url);
const duckdb = require('@duckdb/duckdb-wasm/blocking');
const [job, runs] = process.argv.slice(2);

const bundle = { mainModule: require.resolve('@duckdb/duckdb-wasm/dist/duckdb-eh.wasm') };
const database = await duckdb.createDuckDB({ mvp: bundle, eh: bundle }, new duckdb.VoidLogger(), duckdb.NODE_RUNTIME);
await database.instantiate();
for (const path of [...listFiles('input').map((name) => `input/${name}`), 'answer.csv']) {
  database.registerFileURL(path, path, duckdb.DuckDBDataProtocol.NODE_FS, false);
}
const connection = database.connect();
connection.query('set autoinstall_known_extensions = false; set autoload_known_extensions = false');
for (let run = 0; run < Number(runs); run++) {
  const start = performance.now();
  connection.query(`copy (${QUESTIONS[job]}) to 'answer.csv' (header false, use_tmp_file false)`);
  console.log((performance.now() - start) / 1000);
}
