// Keeps one whole release of the site for use offline. Pages come from the network while it answers, so a reload
// always brings the newest release; a newer worker waits until no tab needs the older one's files.

declare const self: ServiceWorkerGlobalScope;
/** Set by the build. Files are relative to this script. */
declare const RELEASE: { readonly id: string; readonly files: readonly string[] };

/** After this long a poor connection counts as none. */
const PATIENCE_MILLIS = 3000;

const { scope } = self.registration;
/** Other copies of the site may share the origin. */
const PREFIX = `shufflelab ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const FILES = new Set(RELEASE.files.map((path) => new URL(path, scope).href));

/** Such a file's name holds a hash of its content. */
const neverChanges = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function store(): Promise<void> {
  const requests = Array.from(FILES, (url) => new Request(url, { cache: neverChanges(url) ? 'default' : 'reload' }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function storedFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request: Request, file: string): Promise<Response> {
  const fetching = fetch(request);
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLIS, null));
  const fresh = await Promise.race([fetching.catch(() => null), tooLate]);
  if (fresh && fresh.status < 400) return fresh;
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html, and a page may not be answered with a response that remembers a redirect.
  return stored ? new Response(stored.body, stored) : fetching;
}

/** A tab names its script, which tells whether it is of this release. */
async function greet({ data: script, source }: ExtendableMessageEvent): Promise<void> {
  if (!FILES.has(script)) return source?.postMessage('outdated');
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim())));
self.addEventListener('message', (event) => event.waitUntil(greet(event)));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  if (neverChanges(file)) event.respondWith(storedFirst(event.request));
  else if (FILES.has(file)) event.respondWith(networkFirst(event.request, file));
});

export {};
