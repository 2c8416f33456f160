import assert from 'node:assert/strict';
import { test } from 'node:test';
import { version } from '../../package.json' with { type: 'json' };
import { shufflelab } from '../support/execute.js';
import { writeFiles } from '../support/files.js';

const folder = writeFiles({ 'A.java': 'class A {}', 'input/a.txt': 'a' });

test('--help and --version answer on stdout', async () => {
  for (const args of [[], ['--help'], ['run', '-h']]) {
    const { status, stdout } = await shufflelab(folder, ...args);
    assert.equal(status, 0);
    assert.match(stdout, /shufflelab run .*\n(.*\n)*.*shufflelab link .*\n.*shufflelab serve/);
  }
  assert.deepEqual(await shufflelab(folder, '--version'), { status: 0, stdout: `${version}\n`, stderr: '' });
});

for (const [line, message] of Object.entries({
  jar: 'There is no command "jar"',
  run: 'run needs a .java file',
  'run B.java': 'B.java does not exist',
  'run input': 'input holds no .java file',
  'run A.java input/a.txt': "input/a.txt is not a .java file. The program's own arguments go after --",
  'run A.java -D a=b': "Unknown option '-D'. The program's own arguments go after --",
  'run A.java --main': "Option '--main <value>' argument missing",
  'run A.java --port 1': 'run has no option --port',
  'run A.java --workers 0': '--workers needs a whole number from 1 to 256, not "0"',
  'run A.java --workers 257': '--workers needs a whole number from 1 to 256, not "257"',
  'run A.java --bind input': '--bind needs PATH=LOCAL, not "input"',
  'run A.java --report nowhere/report.json': '--report needs a file in a folder that exists',
  'run A.java --report A.java': '--report would overwrite the source A.java',
  'link A.java --base example': '--base needs a URL',
  'serve A.java': 'serve takes no sources',
  'serve --port 65536': '--port needs a whole number from 0 to 65535',
})) {
  test(`refused: ${line}`, async () => {
    const { status, stdout, stderr } = await shufflelab(folder, ...line.split(' '));
    assert.ok(stderr.includes(message), stderr);
    assert.deepEqual([status, stdout], [2, '']);
  });
}
