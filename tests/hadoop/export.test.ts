// Runs the run.sh of "Download for Hadoop" on real Hadoop in local mode, for every sample and each lesson's start.
// The reference install has neither Maven nor Hadoop's launcher, so two small scripts stand in for them.

import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { createWorkspace, type Workspace } from 'shufflelab';
import { ROOT } from '../../wasm/scripts/process.js';
import { CLASS_PATH, installHadoop, JDK_PROGRAMS, javaOptions } from '../reference/hadoop.js';
import { recordedCases } from '../support/cases.js';
import { outputOf } from '../support/execute.js';
import { AWKWARD_JOB, byPath, exported, lab } from '../support/export.ts';
import { readFiles, scratchFolder, writeFiles } from '../support/files.js';

const STAND_INS = {
  mvn: `#!/bin/sh -e
find src/main/java -name '*.java' -exec javac -nowarn -proc:none -encoding UTF-8 -cp "$JARS" -d target/classes {} +
jar --create --file target/job.jar -C target/classes .`,
  // The working folder is the home folder of the local file system.
  hadoop: `#!/bin/sh -e
case $1 in fs) main=fs.FsShell ;; jar) main=util.RunJar ;; esac
shift
exec $JAVA -cp "$JARS" org.apache.hadoop.$main "$@"`,
};

function workspaces(): [string, Workspace][] {
  const samples = recordedCases()
    .filter((folder) => folder.startsWith('samples/'))
    .map((folder): [string, Workspace] => {
      const files = Object.entries(readFiles(join(ROOT, folder))).filter(([path]) => /^input\/|\.java$/.test(path));
      return [folder, createWorkspace(Object.fromEntries(files))];
    });
  return [['a job pasted from a web page', AWKWARD_JOB], ...samples];
}

function partFiles(files: Record<string, Buffer>) {
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, data]) => (/\/part-/.test(path) ? [[path, data.toString('latin1')]] : [])),
  );
}

describe('the export gives the same part files on Hadoop', { concurrency: availableParallelism() }, () => {
  const programs = writeFiles(STAND_INS);
  const settings = writeFiles({ 'core-site.xml': '<configuration/>' });
  before(() => {
    installHadoop();
    for (const name of Object.keys(STAND_INS)) chmodSync(join(programs, name), 0o755);
  });

  for (const [name, workspace] of workspaces()) {
    test(name, async () => {
      const cwd = writeFiles(await exported(workspace));
      const env = {
        ...process.env,
        PATH: [programs, JDK_PROGRAMS, process.env.PATH].join(delimiter),
        LC_ALL: 'C.UTF-8',
        JARS: settings + delimiter + CLASS_PATH,
        JAVA: ['java', ...javaOptions(scratchFolder())].join(' '),
      };
      await outputOf('sh', ['run.sh'], { cwd, env });
      const expected = partFiles(await byPath((await lab.run(workspace)).files));
      assert.notDeepEqual(expected, {});
      assert.deepEqual(partFiles(readFiles(cwd)), expected);
    });
  }
});
