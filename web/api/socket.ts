import { Problem, siteUrl } from "../shared";
import { backoff } from "./retry";
import type { TableListener } from "./transport";

const PING_AFTER_MS = 20_000;
const ANSWER_WITHIN_MS = 10_000;
// Closed with one of these, the socket would only be refused again.
const FINAL_CODES = [4401, 4404];

/** Follows a table until the returned function is called, reconnecting whenever the line drops or falls silent. */
export function follow(id: string, token: string | null, listener: TableListener): () => void {
  const url = siteUrl(`api/tables/${encodeURIComponent(id)}/live`).replace(/^http/, "ws");
  const listening = new AbortController();
  let socket: WebSocket | null = null;
  let timer: number | undefined;
  let failures = 0;
  let step = 0;

  function after(delay: number, next: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(next, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    const old = socket;
    socket = null;
    if (!old) return;
    old.onmessage = old.onclose = null;
    // Closing one that is still connecting is logged as an error.
    old.onopen = () => old.close();
    if (old.readyState === WebSocket.OPEN) old.close();
  }

  function stop() {
    listening.abort();
    hangUp();
  }

  function lost() {
    socket?.close();
    hangUp();
    listener.onAway();
    after(backoff(failures++), connect);
  }

  function connect() {
    let refusal = new Problem("server_away");
    after(ANSWER_WITHIN_MS, lost);
    socket = new WebSocket(url);
    socket.onopen = () =>
      socket?.send(JSON.stringify({ token, marks: listener.onMarks && true, extras: true }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.error) {
        refusal = new Problem(message.error.code, message.error.params, 0, message.error.message);
        return;
      }
      if (message.marks) return listener.onMarks?.(message);
      // Only a restored backup takes a table back, and then all that the page has shown is void.
      if (message.step < step) return location.reload();
      step = message.step;
      failures = 0;
      after(PING_AFTER_MS, probe);
      listener.onState(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return lost();
      stop();
      listener.onRefused(refusal);
    };
  }

  // A phone that has slept holds a socket that looks open and is dead; only an answer tells.
  function probe() {
    if (!socket) return connect();
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    after(ANSWER_WITHIN_MS, lost);
  }

  const { signal } = listening;
  addEventListener("online", probe, { signal });
  addEventListener("offline", probe, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal });
  connect();
  return stop;
}
