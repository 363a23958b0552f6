import { watchable } from "../../shared";

/** Whether the page would come back from a reload without its server, and if not, why. */
export const offline = watchable<"insecure" | "refused" | "preparing" | "ready">("preparing");

/** Asks the browser to put the page on the home screen; null where only its own menu can. */
export const installer = watchable<(() => void) | null>(null);

export function prepareOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the cards in mid-game.
    event.preventDefault();
    installer.write(() => {
      installer.write(null);
      (event as Event & { prompt(): void }).prompt();
    });
  });
  if (!navigator.serviceWorker) {
    offline.write(isSecureContext ? "refused" : "insecure");
    return;
  }
  navigator.serviceWorker.ready.then(() => offline.write("ready"));
  navigator.serviceWorker.register("sw.js").catch(() => {
    if (!navigator.serviceWorker.controller) offline.write("refused");
  });
}
