// The service worker's part in notifications: showing what the server pushes, and opening what is tapped.

declare const self: ServiceWorkerGlobalScope;

/** `Alert` in server/alerts/news.py. A worker may be of an older release than its server, so fields are only added. */
interface Alert {
  title: string;
  body: string;
  url: string;
  tag: string;
  id: string;
}

function read(data: PushMessageData | null): Partial<Alert> {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Every push shows something, or the browser would end the subscription. */
export async function showAlert({ data }: PushEvent): Promise<void> {
  const { registration } = self;
  const { title = "Alchemists", body, url = "./", tag = "alert", id } = read(data);
  // A message that came twice takes its own place without ringing again.
  const renotify = !(await registration.getNotifications({ tag })).some((shown) => shown.data?.id === id);
  const at = (path: string) => new URL(path, registration.scope).href;
  const options = { body, tag, renotify, icon: at("icon-192.png"), data: { url: at(url), id } };
  await registration.showNotification(title, options);
}

/** A page, with its table if it has one. */
function placeOf(address: string): string {
  const { origin, pathname, searchParams } = new URL(address);
  return `${origin}${pathname} ${searchParams.get("id")}`;
}

export async function openTapped({ notification }: NotificationEvent): Promise<void> {
  notification.close();
  const url = notification.data?.url ?? self.registration.scope;
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((client) => placeOf(client.url) === placeOf(url));
  // A phone may list a window that it has since thrown away.
  if (!(await open?.focus().catch(() => null))) await self.clients.openWindow(url);
}
