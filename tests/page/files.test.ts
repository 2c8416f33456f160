import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatArguments, parseArguments } from '../../web/src/workspace/arguments.ts';
import { arrangeFiles } from '../../web/src/workspace/arrange-files.ts';
import { forEditor, fromEditor, textOf } from '../../web/src/workspace/texts.ts';
import { Random } from '../support/random.ts';

test('an edit keeps the byte order mark and the line ends of every other line', () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const lines = Array.from(
      { length: 2 + random.below(8) },
      (_, index) => `line ${index}${['\n', '\r\n', '\r'][random.below(3)]}`,
    );
    const bom = random.below(2) ? '\uFEFF' : '';
    const original = bom + lines.join('');
    assert.equal(fromEditor(original, forEditor(original)), original);
    const at = random.below(lines.length);
    const edited = fromEditor(original, forEditor(original).replace(`line ${at}`, 'new'));
    assert.equal(edited.replace(/new(\r\n|\r|\n)/, ''), bom + lines.toSpliced(at, 1).join(''));
  }
});

test('bytes that are not UTF-8 text are never offered for editing', () => {
  assert.equal(textOf(new Uint8Array([0xce, 0xf7])), null);
  assert.equal(textOf(new Uint8Array(Buffer.from('ab', 'utf16le'))), null);
  assert.equal(textOf(new TextEncoder().encode('西安\r\n')), '西安\r\n');
});

test('arguments survive being written as a line', () => {
  const args = ['input', 'D:\\my data', '', `it's`, 'say "hi"', '-Dx=1'];
  assert.deepEqual(parseArguments(formatArguments(args)), args);
});

test('opened files find their places', () => {
  const arranged = (...paths: string[]) =>
    arrangeFiles(paths.map((path) => ({ path, data: new Uint8Array() }))).map(({ path }) => path);
  assert.deepEqual(arranged('days/1.txt', 'days/2.txt', 'days/.DS_Store'), ['input/1.txt', 'input/2.txt']);
  assert.deepEqual(arranged('A.java', 'words.txt', 'README.md'), ['A.java', 'input/words.txt', 'README.md']);
  assert.deepEqual(arranged('job/src/A.java', 'job/input/a.txt', 'job/A.class'), ['src/A.java', 'input/a.txt']);
});
