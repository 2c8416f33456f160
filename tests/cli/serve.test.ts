import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { after, test } from 'node:test';
import { ROOT } from '../../wasm/scripts/process.js';
import { shufflelab } from '../support/execute.js';
import { listFiles } from '../support/files.js';
import { startServer } from '../support/server.js';

const { url, stop } = await startServer();
after(stop);

/** Unlike fetch, it sends the path as it is. */
async function statusOf(path: string) {
  const [response] = await once(request(url, { path, agent: false }).end(), 'response');
  return response.resume().statusCode;
}

test('the page and the engine are served on loopback', async () => {
  assert.equal(url.hostname, '127.0.0.1');
  assert.match(await (await fetch(url)).text(), /<title>ShuffleLab/);
  const engine = listFiles(`${ROOT}/dist/site`).find((path) => path.endsWith('.wasm'));
  const response = await fetch(new URL(engine, url), { method: 'HEAD' });
  assert.equal(response.headers.get('content-type'), 'application/wasm');
});

test('each page has a policy that allows no other origin and no inline script', async () => {
  for (const page of listFiles(`${ROOT}/dist/site`).filter((path) => path.endsWith('.html'))) {
    const html = (await (await fetch(new URL(page, url))).text()).replaceAll('&#39;', "'");
    const [tag = '', policy = ''] = /http-equiv="Content-Security-Policy" content="([^"]*)"/.exec(html) ?? [];
    assert.match(policy, /default-src 'self';.*script-src 'self' 'wasm-unsafe-eval';/, page);
    assert.doesNotMatch(policy, /https?:|\*/, page);
    assert.ok(html.indexOf(tag) < html.indexOf('<script'), page);
  }
});

test('nothing else is served', async () => {
  for (const path of [
    '/../lib/cli.js',
    '/../../package.json',
    '/%2e%2e/lib/cli.js',
    '/..%2flib%2fcli.js',
    '/..\\lib\\cli.js',
    '/package.json',
    `/${ROOT}package.json`,
    '/index.html%00',
    '/%',
  ]) {
    assert.equal(await statusOf(path), 404, path);
  }
  assert.equal(await statusOf('/'), 200);
});

test('a port that is in use is named', async () => {
  const { status, stderr } = await shufflelab(ROOT, 'serve', '--port', url.port);
  assert.deepEqual([status, stderr], [2, `shufflelab: Port ${url.port} is in use. Choose another with --port.\n`]);
});
