import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathsFault } from '#host';
import { unzip, zip } from '../../web/src/workspace/archive.ts';

test('a zip opens only if its files fit the room together', async () => {
  const archive = await zip(['a', 'b'].map((path) => ({ path, data: new Uint8Array(500_000) })));
  assert.equal((await unzip(archive, 1_000_000))?.length, 2);
  assert.equal(await unzip(archive, 999_999), null);
});

test('a zip that understates its size is refused', async () => {
  const bytes = Buffer.from(await (await zip([{ path: 'a', data: new Uint8Array(500_000) }])).arrayBuffer());
  const [real, stated] = [500_000, 10].map((size) => Buffer.from(Uint32Array.of(size).buffer));
  for (let at = bytes.indexOf(real); at >= 0; at = bytes.indexOf(real)) stated.copy(bytes, at);
  await assert.rejects(unzip(new Blob([bytes]), 1000));
});

test('a name that leads out of a zip is refused', async () => {
  const inside = 'xx/yy/zz';
  const bytes = Buffer.from(await (await zip([{ path: inside, data: new Uint8Array(1) }])).arrayBuffer());
  const faultOf = (name: string) =>
    unzip(new Blob([Buffer.from(bytes.toString('latin1').replaceAll(inside, name), 'latin1')]), 1).then(
      (files) => pathsFault(files.map(({ path }) => path)),
      ({ message }) => message,
    );
  assert.equal(await faultOf(inside), null);
  for (const name of ['../yy/zz', 'x/../y/z', '..\\yy\\zz', '/x/yy/zz']) {
    assert.match(await faultOf(name), /not a path inside|Unsafe filename/, name);
  }
});
