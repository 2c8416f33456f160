import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorkspace } from 'shufflelab';
import { outputOf } from '../support/execute.js';
import { AWKWARD_JOB, exported } from '../support/export.ts';
import { writeFiles } from '../support/files.js';
import { program, wordCount } from '../support/jobs.ts';

test('each public class gets a file of its name, in its package folder', async () => {
  const files = await exported(AWKWARD_JOB);
  assert.deepEqual(Object.keys(files).sort(), [
    'README.txt',
    'data/in put/天气.txt',
    'data/pom.xml',
    'pom.xml',
    'run.sh',
    'src/main/java/demo/jobs/Driver.java',
    'src/main/java/demo/jobs/Lines.java',
    'src/main/java/demo/util/Label.java',
  ]);
  assert.equal(`${files['data/in put/天气.txt']}`, '北京\t34\r\n西安\t31\r\n');
  assert.match(`${files['src/main/java/demo/jobs/Lines.java']}`, /^package demo.jobs;.*Not the driver.*class Lines/s);
});

test('arguments reach the hadoop command as they are, whatever they hold', async () => {
  const args = ['a b', "it's", '$HOME', '`echo x`', '*', '', '"\n;'];
  const folder = writeFiles(await exported(createWorkspace({ 'Main.java': program('') }, { args })));
  const commands = `mvn() { :; }; hadoop() { printf '%s\\0' "$@"; }; . ./run.sh`;
  const printed = await outputOf('sh', ['-c', commands, './run.sh'], { cwd: folder });
  assert.deepEqual(printed.split('\0').slice(0, -1), ['jar', 'target/job.jar', 'Main', ...args]);
});

test('the README names what will differ on a cluster, and only that', async () => {
  const readme = async (source: string, settings = {}) =>
    `${(await exported(createWorkspace({ 'Count.java': source }, settings)))['README.txt']}`;
  assert.doesNotMatch(await readme(wordCount({ before: 'job.setJarByClass(Count.class);' })), /Before you run it/);
  assert.match(
    await readme(program(''), { oneJvm: true, bindings: [{ path: '/user/in', target: 'input' }] }),
    /"\/user\/in" stood for "input".*One JVM.*setJarByClass/s,
  );
});

test('commons-lang 2, which Hadoop 3 lacks, is bundled if the job imports it', async () => {
  const pom = async (library: string) => {
    const source = `import org.apache.commons.${library}.StringUtils; class Main { public static void main(String[] a) {} }`;
    return `${(await exported(createWorkspace({ 'Main.java': source })))['pom.xml']}`;
  };
  assert.match(await pom('lang'), /commons-lang.*maven-shade-plugin/s);
  assert.doesNotMatch(await pom('lang3'), /commons-lang|maven-shade-plugin/);
});

test('a program without a clear main class is refused, but not one that needs a class that ShuffleLab lacks', async () => {
  await assert.rejects(exported(createWorkspace({ 'Main.java': 'class {' })), /Main.java:\d+:\d+/);
  const two = { 'Main.java': program(''), 'Count.java': wordCount() };
  await assert.rejects(exported(createWorkspace(two)), /Several classes have a main method/);
  assert.match(`${(await exported(createWorkspace(two, { mainClass: 'Count' })))['run.sh']}`, /job.jar Count input/);
  const unsupported = createWorkspace({ 'Main.java': program('java.net.Socket socket = null;') });
  const files = await exported(unsupported);
  assert.match(`${files['src/main/java/Main.java']}`, /Socket/);
  assert.match(`${files['README.txt']}`, /could not compile it.*Socket/);
});
