// The page's side of the service worker, and of installing the site as an app.

import type { Problem } from "./problems";
import { siteUrl } from "./site";
import { watchable } from "./storage";

const TAKEOVER_MS = 3000;

/** Whether the page would come back from a reload without its server, and if not, why. */
export const offline = watchable<"insecure" | "refused" | "preparing" | "ready">("preparing");

/** Asks the browser to put the page on the home screen; null where only its own menu can. */
export const installer = watchable<(() => void) | null>(null);

/** The bytes of the pocket edition's download, while it lasts. */
export const arrival = watchable<{ loaded: number; total: number; stopped: boolean } | null>(null);
export const pythonTrouble = watchable<Problem | null>(null);

/**
 * A newer release takes over before a page is drawn, if no other is open. If this page is of the older
 * one, it is loaded again.
 */
export async function takeNewerRelease(): Promise<void> {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  const own = document.querySelector<HTMLMetaElement>('meta[name="release"]')?.content;
  return new Promise((resolve) => {
    // It answers with its release once it is in charge, or with null.
    workers.onmessage = ({ data }) => (data && data !== own ? location.reload() : resolve());
    waiting.postMessage("take over");
    setTimeout(resolve, TAKEOVER_MS);
  });
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register(siteUrl("sw.js"));
  const { installing } = registration;
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant" && !registration.active) offline.write("refused");
  });
}

export function prepareOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the cards in mid-game.
    event.preventDefault();
    installer.write(() => {
      installer.write(null);
      (event as Event & { prompt(): void }).prompt();
    });
  });
  const workers = navigator.serviceWorker;
  if (!workers) {
    offline.write(isSecureContext ? "refused" : "insecure");
    return;
  }
  if (workers.controller) offline.write("ready");
  // Firefox rejects it when the page is left.
  workers.ready.then(() => offline.write("ready")).catch(() => {});
  const begin = () => register(workers).catch(() => workers.controller || offline.write("refused"));
  begin();
  // A first installation that broke off has left nothing behind, so it is begun again.
  const again = () => offline.read() !== "ready" && !arrival.read() && begin();
  addEventListener("online", again);
  arrival.subscribe(again);
}
