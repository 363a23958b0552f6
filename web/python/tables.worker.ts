// The server's routes, run by the same Python. `pocket/bridge.py` is the other half.

import { expose, type Remote, wrap } from "comlink";
import type { PyProxy } from "pyodide/ffi";
import type { Bots } from "./bots.worker";
import type { read, write } from "./database";
import { gather, startPython } from "./runtime";

type Pairs = [string, string][];
type Database = Remote<{ read: typeof read; write: typeof write }>;

// Every tab hears here that another has written.
const changes = new BroadcastChannel("alchemists.games");
const followed = new Map<number, PyProxy>();
let bots: { worker: Worker; remote: Remote<Bots>; crashed: Promise<never> } | undefined;
let bridge: PyProxy;
let database: Database;

function startBots() {
  const worker = new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" });
  const crashed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  crashed.catch(() => {});
  return { worker, remote: wrap<Bots>(worker), crashed };
}

const browser = {
  read: (first: string, last: string, onlyLast: boolean) => database.read(first, last, onlyLast),
  async write(entries: PyProxy, expected: PyProxy) {
    const written = await database.write(entries.toJs(), expected.toJs());
    if (written === true) changes.postMessage(null);
    return written;
  },
  expectBots() {
    bots ??= startBots();
  },
  /** Gives nothing if the bots' worker has failed. The next call starts another. */
  async think(question: PyProxy) {
    bots ??= startBots();
    try {
      return await Promise.race([bots.remote.think(question.toJs()), bots.crashed]);
    } catch {
      bots.worker.terminate();
      bots = undefined;
    }
  },
};

const tables = {
  /** False if Python's files cannot be had just now. Without `games`, it leaves the storage alone. */
  async start(games: boolean, inPage: unknown): Promise<boolean> {
    database = inPage as Database;
    const files = await gather().catch(() => null);
    if (!files) return false;
    bridge = (await startPython(files)).pyimport("alchemists.pocket.bridge").Bridge(browser);
    if (games) {
      changes.onmessage = tables.catchUp;
      bridge.run_bots();
    }
    return true;
  },
  async send(method: string, path: string, query: string, headers: Pairs, body: ArrayBuffer) {
    const call = bridge.send(method, path, query, headers, body);
    const reply = await call;
    const plain: [status: number, headers: Pairs, body: Uint8Array<ArrayBuffer>] = reply.toJs();
    call.destroy();
    reply.destroy();
    return plain;
  },
  follow(number: number, id: string, token: string | null, marks: boolean) {
    const tell = (message: string) => postMessage({ followed: number, message });
    followed.set(number, bridge.follow(id, token ?? "", marks, tell));
  },
  unfollow(number: number) {
    followed.get(number)?.cancel();
    followed.get(number)?.destroy();
    followed.delete(number);
  },
  catchUp: () => void bridge.catch_up(),
};

export type Tables = typeof tables;
expose(tables);
