// Turn alerts with the browser closed: this device's push subscription, and keeping the server told of its seats.
import { useEffect } from "preact/hooks";
import { api } from "../api";
import { myTables } from "../session";
import { defineStore, hasServer, merge, offline, Problem, shownLanguage, useStore } from "../shared";
import { isApple } from "./notifications";

const MOST_TABLES = 100;
// The server may have lost the subscription, as when an older backup is put back.
const RENEW_AFTER_MS = 3_600_000;
const OFF = { on: false, told: "", toldAt: 0 };

/** `told` is the fingerprint of what the server last heard. A subscription belongs to one browser. */
export const pushing = defineStore({ key: "alerts", version: 1, initial: OFF, merge: "stays" });

/** Why this browser cannot be pushed to, or null if it may be. */
export function pushHindrance(): "address" | "install" | "ios" | "browser" | "worker" | null {
  if (!isSecureContext) return "address";
  const isAble = "PushManager" in window && "Notification" in window && "serviceWorker" in navigator;
  if (isApple() && !matchMedia("(display-mode: standalone)").matches) return "install";
  if (!isAble) return isApple() ? "ios" : "browser";
  return offline.read() === "refused" ? "worker" : null;
}

/** On a first visit, the service worker may still be storing the site, and may yet fail to. */
function pushManager(): Promise<PushManager> {
  return new Promise((resolve, reject) => {
    const giveUp = () => offline.read() === "refused" && reject(new Problem("worker_refused"));
    const stop = offline.subscribe(giveUp);
    giveUp();
    navigator.serviceWorker.ready.then((ready) => resolve(ready.pushManager), reject).finally(stop);
  });
}

/** Keeps the browser's subscription, unless it was made for another server's key. */
async function subscribe(manager: PushManager): Promise<PushSubscription> {
  const { key } = await api.get("/api/alerts/key");
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  try {
    const old = await manager.getSubscription();
    if (old && String(new Uint8Array(old.options.applicationServerKey ?? [])) === String(bytes)) return old;
    await old?.unsubscribe();
    return await manager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  } catch {
    throw new Problem("push_unavailable");
  }
}

function deviceOf(subscription: PushSubscription) {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, p256dh, auth, language: shownLanguage.read() };
}

function wishOf(subscription: PushSubscription) {
  const tables = Object.entries(myTables.read())
    .map(([id, { tokens }]) => ({ id, tokens: Object.values(tokens) }))
    .filter(({ tokens }) => tokens.length > 0);
  return { device: deviceOf(subscription), tables: tables.slice(-MOST_TABLES) };
}

async function tellServer(subscription: PushSubscription): Promise<typeof OFF> {
  const body = wishOf(subscription);
  await api.put("/api/alerts", { body });
  return { on: true, told: merge.fingerprint(body), toldAt: Date.now() };
}

let lastJob: Promise<unknown> = Promise.resolve();

/** One at a time, so that an older list of seats never overtakes a newer one. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const next = lastJob.then(job);
  lastJob = next.catch(() => {});
  return next;
}

async function unsubscribe(): Promise<void> {
  pushing.write(OFF);
  const subscription = await (await pushManager()).getSubscription();
  if (!subscription) return;
  const body = { device: deviceOf(subscription), tables: [] };
  // Either is enough: the server drops a subscription that its push service no longer knows.
  await Promise.allSettled([subscription.unsubscribe(), api.put("/api/alerts", { body })]);
}

/** Stays off unless a test message got as far as the push service. */
export async function switchOn(): Promise<void> {
  // Before all else: browsers ask only straight after a tap.
  const leave = await Notification.requestPermission();
  if (leave === "denied") throw new Problem("notifications_blocked");
  if (leave !== "granted") throw new Problem("notifications_unanswered");
  await inTurn(async () => {
    try {
      const subscription = await subscribe(await pushManager());
      await api.post("/api/alerts/test", { body: deviceOf(subscription) });
      pushing.write(await tellServer(subscription));
    } catch (error) {
      await unsubscribe().catch(() => {});
      throw error;
    }
  });
}

export const switchOff = () => inTurn(unsubscribe);

export const sendTest = () =>
  inTurn(async () => {
    try {
      await api.post("/api/alerts/test", { body: deviceOf(await subscribe(await pushManager())) });
    } catch (error) {
      if (error instanceof Problem && error.code === "subscription_gone") await unsubscribe();
      throw error;
    }
  });

async function keepUp(): Promise<void> {
  const { on, told, toldAt } = pushing.read();
  if (!on || pushHindrance()) return;
  if (Notification.permission !== "granted") return unsubscribe();
  const manager = await pushManager();
  const held = await manager.getSubscription();
  const isFresh = Math.abs(Date.now() - toldAt) < RENEW_AFTER_MS;
  if (held && isFresh && told === merge.fingerprint(wishOf(held))) return;
  const now = await tellServer(await subscribe(manager));
  // Another tab may have switched them off meanwhile.
  if (pushing.read().on) pushing.write(now);
}

/** For the pages on which a device gains and loses seats. What fails is tried again when one is next shown. */
export function usePushKeptUp(): void {
  const [tables, language] = [useStore(myTables), useStore(shownLanguage)];
  useEffect(() => {
    if (!hasServer) return;
    const listening = new AbortController();
    const again = () => void inTurn(keepUp).catch(() => {});
    addEventListener("online", again, listening);
    document.addEventListener("visibilitychange", again, listening);
    again();
    return () => listening.abort();
  }, [tables, language]);
}
