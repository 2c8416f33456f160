// Keeps whole releases of the site for use offline. Pages come from the network while it answers, so a reload always
// brings the newest release. Whichever worker is active serves the newest that is stored: Chromium can put off a newer
// worker's takeover for minutes if the page makes a request at that moment.

declare const self: ServiceWorkerGlobalScope;
/** Set by the build. Files are relative to this script. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

/** After this long a poor connection counts as none. */
const PATIENCE_MILLIS = 3000;

const { scope } = self.registration;
/** Other copies of the site may share the origin. */
const PREFIX = `shufflelab ${scope} `;
const FILES = new Set(RELEASE.files.map((path) => new URL(path, scope).href));

/** Such a file's name holds a hash of its content. */
const neverChanges = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function store(): Promise<void> {
  const requests = Array.from(FILES, (url) => new Request(url, { cache: neverChanges(url) ? 'default' : 'reload' }));
  // With the time, a release that is published again becomes the newest again.
  await (await caches.open(`${PREFIX}${RELEASE.id} ${Date.now()}`)).addAll(requests);
}

function storedIn(cacheName: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true });
}

/** The names of their caches, newest first. One that is still being stored is empty, and is left out. */
async function storedReleases(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
  const pages = await Promise.all(names.map((name) => storedIn(name, `${scope}index.html`)));
  const newest = pages.findIndex(Boolean);
  return newest < 0 ? [] : names.slice(newest);
}

async function storedFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request: Request, file: string): Promise<Response> {
  const fetching = fetch(request);
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLIS, null));
  const fresh = await Promise.race([fetching.catch(() => null), tooLate]);
  if (fresh && fresh.status < 400) return fresh;
  const [newest] = await storedReleases();
  const stored = newest && (await storedIn(newest, file));
  // Some hosts redirect index.html, and a page may not be answered with a response that remembers a redirect.
  return stored ? new Response(stored.body, stored) : fetching;
}

/** A tab names its script, which tells its release. Older releases go once the only tab is of the newest. */
async function greet({ data: script, source }: ExtendableMessageEvent): Promise<void> {
  const releases = await storedReleases();
  const age = (await Promise.all(releases.map((name) => storedIn(name, script)))).findIndex(Boolean);
  if (age > 0) source?.postMessage('outdated');
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  if (age === 0 && tabs.length <= 1) await Promise.all(releases.slice(1).map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(greet(event)));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  if (neverChanges(file)) event.respondWith(storedFirst(event.request));
  else if (FILES.has(file)) event.respondWith(networkFirst(event.request, file));
});

export {};
