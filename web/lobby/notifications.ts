// Showing a notification from an open page, in whichever way the browser allows.
import { t } from "../shared";

const TAG = "your-turn";

/** An iPhone, or an iPad, which calls itself a Mac. */
export const isApple = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** Why this browser cannot notify, or null if it can. */
export function hindrance(): "iphone" | "address" | "browser" | null {
  // They notify only through Web Push, even where the class exists.
  if (isApple()) return "iphone";
  if (!isSecureContext) return "address";
  return "Notification" in window ? null : "browser";
}

/** Gives a function that takes the notification away. */
export async function notify(body: string): Promise<() => void> {
  const nothing = () => {};
  if (hindrance() || Notification.permission !== "granted") return nothing;
  // The site's service worker opens `data.url` on a tap.
  const options = { body, tag: TAG, renotify: true, data: { url: location.href } };
  try {
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    if (registration?.active) {
      await registration.showNotification(t("shell-name"), options);
      const shown = await registration.getNotifications({ tag: TAG });
      return () => {
        for (const each of shown) each.close();
      };
    }
    const notification = new Notification(t("shell-name"), options);
    notification.onclick = () => window.focus();
    return () => notification.close();
  } catch {
    // Android lets only a service worker notify, and the site's may not have started yet.
    return nothing;
  }
}

/** Takes away what the service worker shows under this tag, if there is one and it can. */
export async function closeNotifications(tag: string): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    for (const each of (await registration?.getNotifications({ tag })) ?? []) each.close();
  } catch {
    // Then it shows none.
  }
}
