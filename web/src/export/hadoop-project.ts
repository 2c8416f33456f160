// A workspace as a Maven project, with the commands that run it on a cluster.

import { join as shellLine } from 'shlex';
import { type Binding, CompileError, isSource, MainClassError, type Workspace, type WorkspaceFile } from '#host';
import type { Analysis } from '../run/analysis.ts';
import { PROJECT_FILE } from '../workspace/arrange-files.ts';
import { HADOOP_VERSION, JAR, pomFor } from './pom.ts';
import { sourceFiles } from './source-files.ts';

const DATA = 'data';

function mainClassOf({ mainClass }: Workspace, candidates: readonly string[]): string {
  const chosen = candidates.length === 1 ? candidates[0] : candidates.find((name) => name === mainClass);
  if (chosen === undefined) throw new MainClassError(mainClass, candidates);
  return chosen;
}

function script(mainClass: string, args: readonly string[], data: readonly WorkspaceFile[]): string {
  const wanted = data.filter(({ path }) => !PROJECT_FILE.test(path) || args.includes(path));
  const tops = [...new Set(wanted.map(({ path }) => `${DATA}/${path.split('/')[0]}`))];
  const upload = [
    ['hadoop', 'fs', '-mkdir', '-p', '.'],
    ['hadoop', 'fs', '-put', ...tops, '.'],
  ];
  const commands = [
    ['mvn', '-q', 'package'],
    ...(tops.length > 0 ? upload : []),
    ['hadoop', 'jar', JAR, mainClass, ...args],
  ];
  return `#!/bin/sh\nset -e\ncd "$(dirname "$0")"\n${commands.map(shellLine).join('\n')}\n`;
}

/** What worked in ShuffleLab, and will not on a cluster. */
function cautions({ oneJvm }: Workspace, { program, compilation }: Analysis, bindings: readonly Binding[]): string[] {
  const namesJar = program.outline.calls.some(
    ({ method, owner, arguments: given }) =>
      /^setJar(ByClass)?$/.test(method) ||
      (owner.endsWith('.JobConf') && given.some(({ classLiteral }) => classLiteral)),
  );
  return [
    ...compilation.diagnostics
      .slice(0, 1)
      .map(({ message }) => `ShuffleLab could not compile it, and javac may not either: ${message}`),
    ...bindings.map(
      ({ path, target }) =>
        `The program's path ${JSON.stringify(path)} stood for ${JSON.stringify(target)}. Change the path, or put the data there.`,
    ),
    ...(oneJvm ? ['The job ran in One JVM mode. On a cluster, tasks do not see the static fields of the driver.'] : []),
    ...(namesJar
      ? []
      : ['Unless the driver names its jar, as with job.setJarByClass, tasks will not find its classes.']),
  ];
}

function readme(notes: readonly string[]): string {
  return `A MapReduce job for Hadoop ${HADOOP_VERSION}, from ShuffleLab.

On a machine with a JDK, Maven and the hadoop command:

    sh run.sh

It builds ${JAR}, copies the input in ${DATA}/ to your home folder on the cluster, and starts the job
with "hadoop jar". It replaces nothing: before a second run, remove the earlier input and output with
"hadoop fs -rm -r".

For another release of Hadoop, or a cluster whose Java is older than yours, change hadoop.version or
job.java in pom.xml. A file that the program opens with java.io is looked for on the local disk, not
on the cluster.
${notes.length > 0 ? `\nBefore you run it:\n${notes.map((note) => `- ${note}\n`).join('')}` : ''}`;
}

/** `automatic` are the bindings that a run added. Throws a CompileError or a MainClassError. */
export function hadoopProject(
  workspace: Workspace,
  analysis: Analysis,
  automatic: readonly Binding[],
): WorkspaceFile[] {
  const { diagnostics, mainClasses, outline } = analysis.compilation;
  const data = workspace.files.filter(({ path }) => !isSource(path));
  // Errors alone do not stop it: a class that ShuffleLab lacks is the best reason to take a job to Hadoop.
  const isUnderstood = mainClasses.length > 0 && outline.files.length + data.length === workspace.files.length;
  if (diagnostics.length > 0 && !isUnderstood) throw new CompileError(diagnostics);
  const texts = {
    'README.txt': readme(cautions(workspace, analysis, [...workspace.bindings, ...automatic])),
    'run.sh': script(mainClassOf(workspace, mainClasses), workspace.args, data),
    'pom.xml': pomFor(outline),
  };
  return [
    ...Object.entries(texts).map(([path, text]) => ({ path, data: new TextEncoder().encode(text) })),
    ...sourceFiles(analysis.program).map((file) => ({ ...file, path: `src/main/java/${file.path}` })),
    ...data.map((file) => ({ ...file, path: `${DATA}/${file.path}` })),
  ];
}
