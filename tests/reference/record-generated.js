// Records what real Hadoop makes of the jobs that tests/generated draws from seeds.

import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, scratchFolder } from '../support/files.js';
import { compileJava, startJava } from './hadoop.js';
import { jobsWithEqualSegments } from './hadoop-log.js';

const JOBS = 1000;
/** The seeds that one JVM runs. */
const BATCH = 200;

/**
 * Rewrites the folder's recorded.txt. A seed whose result may vary from run to run is left out.
 * @param {string} folder
 */
export async function recordGenerated(folder) {
  const sources = listFiles(folder).filter((name) => name.endsWith('.java'));
  const classes = await compileJava(sources.map((name) => join(folder, name)));
  const recorded = join(folder, 'recorded.txt');
  writeFileSync(recorded, '');
  for (let seed = 1, wanted = JOBS; wanted > 0; seed += BATCH) {
    const args = ['print', `${seed}`, `${seed + BATCH - 1}`];
    const { ended, readLog } = startJava({ classes, mainClass: 'GeneratedJobs', args, cwd: scratchFolder() });
    const { status, stdout, stderr } = await ended;
    if (status !== 0) throw new Error(`${stdout}${stderr}`);
    const varying = jobsWithEqualSegments(readLog());
    const lines = stdout.split(/^/m).filter((_, index) => !varying.has(index + 1));
    appendFileSync(recorded, lines.slice(0, wanted).join(''));
    wanted -= lines.length;
  }
}
