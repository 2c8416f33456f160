import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { createLink, createWorkspace, MAX_LINK_BYTES, MAX_LINK_LENGTH, readLink, sizeOf, type Workspace } from '#host';
import { Random } from '../support/random.ts';

const BASE = 'http://localhost/lab/';
const SAMPLE = createWorkspace(
  { 'Job.java': 'class Job {}\n', 'input/天气.txt': '\uFEFF北京\t34\r\n' },
  { args: ['input', 'out put'], mainClass: 'Job', bindings: [{ path: 'D:\\in', target: 'input' }], oneJvm: true },
);

function linkHolding(header: object, data: Uint8Array = new Uint8Array()): string {
  const json = JSON.stringify({ args: [], mainClass: null, bindings: [], oneJvm: false, ...header });
  const body = deflateSync(Buffer.concat([Buffer.from(`${json}\n`), data])).toString('base64url');
  return `#w=1.${body.length}.${body}`;
}

function randomWorkspace(random: Random): Workspace {
  const word = (): string => random.pick(['a', '键', '__proto__', 'x y', '"\n', '#&=%', '😀']);
  const files = Array.from({ length: random.below(5) }, (_, i) => [`${word()}/${i}`, random.bytes(random.below(300))]);
  return createWorkspace(Object.fromEntries(files), {
    args: Array.from({ length: random.below(4) }, word),
    mainClass: random.pick([null, word()]),
    bindings: Array.from({ length: random.below(3) }, () => ({ path: word(), target: word() })),
    oneJvm: random.pick([true, false]),
  });
}

test('any workspace and view come back from a link unchanged', async () => {
  for (let seed = 1; seed <= 100; seed++) {
    const content = { workspace: randomWorkspace(new Random(seed)), view: { record: seed, step: 'merge' } };
    assert.deepEqual(await readLink(await createLink(BASE, content)), content, `seed ${seed}`);
  }
});

test('a link of version 1 opens for good', async () => {
  assert.deepEqual(
    (
      await readLink(
        '#w=1.231.eJwtzDEOgjAYxfFZEu9A3vwFQ2DqqhNXgA5FEWugJVCICeEGjiZewMXEwVkHLyOuXsFU3V7y8v_1WMsia8DiGJFOva3oBMgPOMWQqmrNbDydX9eDZ3YG5IecE0Sd2-D3g6Bb49rFCaWQal6IpgGzHAipVCupvkGPSpgNGBYsSaQCwYg6zwzYnxo4Qass6kowU7fZ4Cyt5UY6dfvBed8f4_74vF0mQTh1Pl8bQYQ',
      )
    )?.workspace,
    SAMPLE,
  );
});

test('a Blob is shared as its bytes', async () => {
  const link = await createLink(BASE, { workspace: createWorkspace({ a: new Blob(['one', 'two']) }) });
  assert.deepEqual((await readLink(link))?.workspace, createWorkspace({ a: 'onetwo' }));
});

test('a URL without a workspace is no link', async () => {
  for (const url of [BASE, `${BASE}#sample=words`, `${BASE}?w=1.0.`]) assert.equal(await readLink(url), null);
});

test('punctuation after a link is ignored', async () => {
  assert.deepEqual((await readLink(`${await createLink(BASE, { workspace: SAMPLE })}).`))?.workspace, SAMPLE);
});

test('a link cut anywhere is called cut', async () => {
  const link = await createLink(BASE, { workspace: SAMPLE });
  for (let end = link.indexOf('=') + 1; end < link.length; end++) {
    await assert.rejects(readLink(link.slice(0, end)), { fault: 'cut' }, `cut at ${end}`);
  }
});

test('a link with one changed character is called damaged', async () => {
  const link = await createLink(BASE, { workspace: SAMPLE });
  for (let at = link.lastIndexOf('.') + 1; at < link.length - 1; at++) {
    const changed = link.slice(0, at) + (link[at] === 'Z' ? '!' : 'Z') + link.slice(at + 1);
    await assert.rejects(readLink(changed), { fault: 'damaged' }, `changed at ${at}`);
  }
});

test('a well-formed link with impossible contents is called damaged', async () => {
  const empty = (...paths: string[]): object => ({ files: paths.map((path) => [path, 0]) });
  const headers = [empty('../a'), empty('/a'), empty('a', 'a'), empty('a', 'a/b'), { files: [['a', 1]] }, { files: 3 }];
  for (const header of headers) await assert.rejects(readLink(linkHolding(header)), { fault: 'damaged' });
  assert.equal((await readLink(linkHolding(empty('a', 'b/a'))))?.workspace.files.length, 2);
});

test('a link of a later version is called newer', async () => {
  await assert.rejects(readLink('#w=2.anything'), { fault: 'newer', message: /newer version/ });
});

test('a link inflates up to the limit and no further', async () => {
  const below = MAX_LINK_BYTES - 1000;
  const content = await readLink(linkHolding({ files: [['a', below]] }, new Uint8Array(below)));
  assert.deepEqual(
    content?.workspace.files.map(({ data }) => sizeOf(data)),
    [below],
  );
  const above = linkHolding({ files: [['a', MAX_LINK_BYTES]] }, new Uint8Array(MAX_LINK_BYTES));
  await assert.rejects(readLink(above), { fault: 'too-large' });
});

test('no link is made that could not be opened', async () => {
  const linkOf = (data: Uint8Array<ArrayBuffer>) => createLink(BASE, { workspace: createWorkspace({ a: data }) });
  assert.ok((await linkOf(new Random(1).bytes(MAX_LINK_LENGTH * 0.74))).length <= MAX_LINK_LENGTH);
  await assert.rejects(linkOf(new Random(1).bytes(MAX_LINK_LENGTH * 0.76)), { fault: 'too-large' });
  await assert.rejects(linkOf(new Uint8Array(MAX_LINK_BYTES)), { fault: 'too-large' });
});
