// The second transport: the server's own Python, in a worker of this page.

import { proxy, wrap } from "comlink";
import { read, startWorker, type Tables, write } from "../python";
import { isPocket, Problem, pythonTrouble, siteUrl } from "../shared";
import { persist } from "./retry";
import type { TableListener, Transport } from "./transport";

const worker = startWorker();
const tables = wrap<Tables>(worker);
const listeners = new Map<number, TableListener>();
let follows = 0;

const crashed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
const started = persist(async () => {
  const starting = tables.start(isPocket, proxy({ read, write }));
  if (!(await Promise.race([starting, crashed]))) throw new Problem("server_away");
}).catch((error) => {
  console.error(error);
  const problem = new Problem("python_failed");
  pythonTrouble.write(problem);
  throw problem;
});

worker.addEventListener("message", ({ data }) => {
  const listener = listeners.get(data.followed);
  if (!listener) return;
  const message = JSON.parse(data.message);
  const { error } = message;
  if (error) listener.onRefused(new Problem(error.code, error.params, 0, error.message));
  else if (message.marks) listener.onMarks?.(message);
  else listener.onState(message);
});

// Safari keeps the pages that one leaves for the Back button, and each would keep a Python's memory.
addEventListener("pagehide", () => {
  worker.terminate();
  addEventListener("pageshow", () => location.reload());
});

// A page that was frozen has missed what other tabs wrote.
document.addEventListener("visibilitychange", () => document.hidden || started.then(() => tables.catchUp()));

export const inWorker: Transport = {
  async send(request) {
    const [body] = await Promise.all([request.arrayBuffer(), started]);
    request.signal.throwIfAborted();
    const { pathname, search } = new URL(request.url);
    const path = pathname.slice(new URL(siteUrl()).pathname.length - 1);
    const given = [...request.headers];
    const [status, headers, content] = await tables.send(request.method, path, search.slice(1), given, body);
    request.signal.throwIfAborted();
    return new Response(content, { status, headers });
  },
  follow(id, token, listener) {
    const number = follows++;
    listeners.set(number, listener);
    const following = started.then(
      () => tables.follow(number, id, token, Boolean(listener.onMarks)),
      listener.onRefused,
    );
    return () => {
      listeners.delete(number);
      following.then(() => tables.unfollow(number));
    };
  },
};
