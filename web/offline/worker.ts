// The service worker. It keeps one release whole: a newer one is installed beside it, and takes over only
// when no page of the older is left to miss its files.

import { PrecacheController } from "workbox-precaching";
import { dropOtherPython, FOR_BOTS, FOR_TABLES, hasPython, keepPython, keptPython } from "../python/files";
import { openTapped, showAlert } from "./alerts";
import type { Release } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** The build puts it in front of this file. */
declare const RELEASE: Release;

// A phone that has left the Wi-Fi gets no refusal, only silence.
const SILENCE_MS = 2500;
const { scope } = self.registration;
const pages = RELEASE.pages.map((page) => new URL(page, scope).href);

const kept = new PrecacheController({
  plugins: [
    {
      // While a site is being replaced, or behind a stale cache, a page may be of another release.
      async cacheWillUpdate({ request, response }) {
        const isPage = pages.includes(request.url.split("?")[0] ?? "");
        const isOurs = !isPage || (await response.clone().text()).includes(RELEASE.id);
        return response.ok && isOurs ? response : null;
      },
    },
  ],
});
kept.addToCacheList([
  ...[...RELEASE.pages, ...RELEASE.appFiles].map((url) => ({ url, revision: RELEASE.id + RELEASE.edition })),
  ...Object.entries(RELEASE.assets).map(([url, integrity]) => ({ url, integrity, revision: null })),
]);

async function install(event: ExtendableEvent) {
  await kept.install(event);
  if (RELEASE.edition === "pocket") await keepPython(scope, FOR_BOTS);
  else if (RELEASE.edition === "server" && (await hasPython(scope))) await keepPython(scope, FOR_TABLES);
}

async function activate(event: ExtendableEvent) {
  await kept.activate(event);
  await dropOtherPython(scope);
  // The reader's first worker had caches of its own.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(`reader ${scope} `));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
  // The page that asked for this reloads, unless it is of this release already.
  for (const client of await self.clients.matchAll()) client.postMessage(RELEASE.id);
}

/** A server's page must match that server, so the kept one is only for when it is away. */
async function fromServer(request: Request, copy: Response): Promise<Response> {
  const silence = new Promise<null>((resolve) => setTimeout(resolve, SILENCE_MS, null));
  const answer = await Promise.race([fetch(request).catch(() => null), silence]);
  return answer && answer.status < 500 ? answer : copy;
}

async function answer(address: string, request: Request): Promise<Response> {
  const copy = (await kept.matchPrecache(address)) ?? (await keptPython(scope, address));
  if (!copy) return fetch(request);
  return RELEASE.edition === "server" && pages.includes(address) ? fromServer(request, copy) : copy;
}

async function takeOverIfAlone({ source }: ExtendableMessageEvent) {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
  else source?.postMessage(null);
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(activate(event)));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event)));
self.addEventListener("push", (event) => event.waitUntil(showAlert(event)));
self.addEventListener("notificationclick", (event) => event.waitUntil(openTapped(event)));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/index\.html$/, "");
  if (event.request.method !== "GET") return;
  if (kept.getCacheKeyForURL(address) || /\/assets\/python\/.*\.js$/.test(address)) {
    event.respondWith(answer(address, event.request));
  }
});
