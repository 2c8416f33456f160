// Every file operation of the Java library ends in one of these few, so here each is tried against each way out.

import assert from 'node:assert/strict';
import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DiskFiles } from '../../wasm/host/src/disk/disk-files.ts';
import { listFiles, readFiles, writeFiles } from '../support/files.js';

function setUp(named: string[] = []) {
  const top = writeFiles({ 'work/input/a': 'mine', 'other/secret': 'secret', 'data/day1': '1', 'data/notes': 'n' });
  const folder = join(top, 'work');
  const at = (path: string) => join(folder, path);
  const open = () => new DiskFiles({ folder, named });
  return { top, at, open, files: open() };
}

function read(files: DiskFiles, path: string) {
  const bytes = Buffer.alloc(100);
  return bytes.toString('utf8', 0, files.read(path, 0, bytes));
}

function write(files: DiskFiles, path: string, text: string) {
  files.create(path);
  files.append(path, Buffer.from(text));
}

const NOT_OURS = /ShuffleLab will not (delete|replace|move|change) it/;

test('a path outside names a place in the working folder', () => {
  const { top, at, files } = setUp();
  const secret = join(top, 'other/secret');
  assert.equal(files.stat(secret), null);
  assert.throws(() => read(files, secret), /No such file/);
  assert.throws(() => files.remove(secret), /No such file/);
  assert.deepEqual(
    files.list(top).map(({ name }) => name),
    ['work'],
  );
  write(files, secret, 'new');
  assert.equal(readFileSync(secret, 'utf8'), 'secret');
  assert.equal(readFileSync(at(secret), 'utf8'), 'new');
});

test('a named path or wildcard can be reached, and nothing beside it', () => {
  const { top, files } = setUp(['../data/day*', '../results']);
  assert.equal(read(files, join(top, 'data/day1')), '1');
  assert.deepEqual(
    files.list(join(top, 'data')).map(({ name }) => name),
    ['day1'],
  );
  assert.throws(() => read(files, join(top, 'data/notes')), /No such file/);
  assert.throws(() => files.remove(join(top, 'data/day1')), NOT_OURS);
  write(files, join(top, 'results/part'), 'x');
  assert.equal(readFileSync(join(top, 'results/part'), 'utf8'), 'x');
});

test('naming / gives no leave to reach it', () => {
  const { top, files } = setUp(['/']);
  assert.throws(() => read(files, join(top, 'other/secret')), /No such file/);
});

test('no operation follows a symbolic link out', () => {
  const { top, at, files } = setUp();
  symlinkSync('../other', at('door'));
  symlinkSync('../other/secret', at('peephole'));
  symlinkSync('../other/new', at('dangling'));
  write(files, at('own'), 'x');
  for (const operation of [
    () => files.stat(at('door/secret')),
    () => files.list(at('door')),
    () => read(files, at('door/secret')),
    () => read(files, at('peephole')),
    () => files.create(at('door/new')),
    () => files.append(at('door/secret'), Buffer.from('x')),
    () => files.makeDirectories(at('door/new/deep')),
    () => files.remove(at('door/secret')),
    () => files.rename(at('door/secret'), at('taken')),
    () => files.rename(at('own'), at('door/new')),
  ]) {
    assert.throws(operation, /A symbolic link leads outside/, String(operation));
  }
  for (const link of [at('peephole'), at('dangling')]) {
    assert.throws(() => files.create(link), NOT_OURS);
    assert.throws(() => files.append(link, Buffer.from('x')));
    assert.throws(() => files.rename(at('own'), link), NOT_OURS);
    assert.throws(() => files.remove(link), NOT_OURS);
  }
  assert.deepEqual(readFiles(join(top, 'other')), { secret: Buffer.from('secret') });
});

test('a symbolic link is followed if it stays inside, or was named', () => {
  const { at, open } = setUp(['linked']);
  symlinkSync('input', at('alias'));
  symlinkSync('../data', at('linked'));
  const files = open();
  assert.deepEqual([read(files, at('alias/a')), read(files, at('linked/day1'))], ['mine', '1']);
});

test("the user's files cannot be deleted, moved, replaced or added to", () => {
  const { top, at, files } = setUp();
  write(files, at('own'), 'x');
  for (const operation of [
    () => files.remove(at('input')),
    () => files.remove(at('input/a')),
    () => files.remove(at('')),
    () => files.remove('/'),
    () => files.create(at('input/a')),
    () => files.append(at('input/a'), Buffer.from('x')),
    () => files.rename(at('input'), at('moved')),
    () => files.rename(at('input/a'), at('moved')),
    () => files.rename(at('own'), at('input/a')),
  ]) {
    assert.throws(operation, NOT_OURS, String(operation));
  }
  assert.deepEqual(listFiles(join(top, 'work')), ['input/a', 'own']);
  assert.equal(read(files, at('input/a')), 'mine');
});

test("writing into the user's folder does not make the folder ShuffleLab's", () => {
  const { at, files } = setUp();
  write(files, at('input/extra'), 'x');
  assert.throws(() => files.remove(at('input')), NOT_OURS);
  files.remove(at('input/extra'));
  assert.deepEqual(listFiles(at('input')), ['a']);
});

for (const ending of ['ended', 'was killed']) {
  test(`a later run may move and delete what one wrote that ${ending}`, () => {
    const { at, open, files } = setUp();
    write(files, at('out/deep/part'), 'x');
    if (ending === 'ended') files.close();
    const later = open();
    later.rename(at('out'), at('moved'));
    assert.equal(read(later, at('moved/deep/part')), 'x');
    later.remove(at('moved'));
    assert.ok(!existsSync(at('moved')) && !existsSync(at('out')));
  });
}

for (const name of ['part', 'notes']) {
  test(`an output folder is kept once the user has written ${name} in it`, () => {
    const { at, open, files } = setUp();
    write(files, at('out/part'), 'x');
    files.close();
    writeFileSync(at(`out/${name}`), 'by the user');
    assert.throws(() => open().remove(at('out')), new RegExp(`did not write .*out/${name}`));
    assert.ok(existsSync(at('out/part')));
  });
}

test('a program can neither see nor forge a marker', () => {
  const { at, files } = setUp();
  write(files, at('out/part'), 'x');
  assert.deepEqual(
    files.list(at('out')).map(({ name }) => name),
    ['part'],
  );
  assert.throws(() => files.create(at('input/.shufflelab')), /ShuffleLab's own/);
  assert.throws(() => files.rename(at('out/part'), at('input/.SHUFFLELAB')), /ShuffleLab's own/);
  write(files, at('input/x open\na'), 'x');
  write(files, at('input/x\na open\n'), 'x');
  files.close();
  assert.throws(() => files.remove(at('input/a')), NOT_OURS);
});

test('a link that stands where a marker goes is not written through', () => {
  for (const link of [symlinkSync, linkSync]) {
    const { top, at, files } = setUp();
    link(join(top, 'other/secret'), at('.shufflelab'));
    write(files, at('own'), 'x');
    assert.equal(readFileSync(join(top, 'other/secret'), 'utf8'), 'secret');
  }
});
