// Which transport carries a request.

import { downloadWithProgress, FOR_BOTS, FOR_TABLES, isKept, keepPython } from "../python";
import { isPocket, offline, Problem, siteUrl } from "../shared";
import { network } from "./network";
import { persist } from "./retry";
import type { Transport } from "./transport";

/** Importing it starts Python. */
const worker = () =>
  import("./worker").then(
    ({ inWorker }) => inWorker,
    () => Promise.reject(new Problem("python_failed")),
  );

const pocket: Transport = {
  send: async (request) => (await worker()).send(request),
  follow(id, token, listener) {
    const following = worker().then((transport) => transport.follow(id, token, listener), listener.onRefused);
    return () => void following.then((stop) => stop?.());
  },
};

// These need nothing that a server stores.
const STATELESS = /^api\/(notebook|puzzles|figures|lesson)\b/;
const SILENCE_MS = 2500;
const AWAY_FOR_MS = 30_000;
let awaySince = Number.NEGATIVE_INFINITY;

async function unlessAway(request: Request): Promise<Response | null> {
  if (performance.now() - awaySince < AWAY_FOR_MS) return null;
  const silence = new Promise<null>((resolve) => setTimeout(resolve, SILENCE_MS, null));
  const response = await Promise.race([network.send(request).catch(() => null), silence]);
  request.signal.throwIfAborted();
  if (response && response.status < 502) return response;
  awaySince = performance.now();
  return null;
}

/** A server's site, whose notebook and puzzles go on in the worker while the server is away. */
const served: Transport = {
  follow: network.follow,
  async send(request) {
    const route = request.url.slice(siteUrl().length);
    if (!STATELESS.test(route) || !(await isKept(FOR_TABLES))) return network.send(request);
    return (await unlessAway(request.clone())) ?? pocket.send(request);
  },
};

/** For a page that deduces: has the browser keep Python, quietly, in case the server goes away. */
export function keepPythonInReserve(): void {
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  const keep = () => {
    if (offline.read() === "ready") keepPython(siteUrl(), FOR_TABLES).catch(() => {});
  };
  if (isPocket || savesData) return;
  offline.subscribe(keep);
  keep();
}

export const transport = isPocket ? pocket : served;

// On plain HTTP nothing can be kept, and each worker fetches what it needs.
if (isPocket && isSecureContext) persist(() => downloadWithProgress(FOR_BOTS));
