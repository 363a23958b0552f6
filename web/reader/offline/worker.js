// The reader's service worker. The build puts FILES and VERSION in front of it (see plugin.ts).

// Several copies of the reader may share one origin, and so one cache storage.
const PREFIX = `reader ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = self.registration.scope;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlderFiles() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptOrFetched(address, request) {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  const isKept = address === PAGE || FILES.some((file) => new URL(file, PAGE).href === address);
  if (isKept && event.request.method === "GET") event.respondWith(keptOrFetched(address, event.request));
});
