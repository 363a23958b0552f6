// The page's place in the browser's history. A dialog lays an entry of its own on it, a cover, so that Back
// closes the dialog. When the dialog closes otherwise the cover stays, and Back passes through it: to take
// it off would be a navigation, which cancels any other that the dialog's button has begun.
import { randomId } from "./browser";

interface Entry {
  url: string;
  state: { cover?: string };
}

/** What Back does to each open dialog, the top one last. */
const dialogs: (() => void)[] = [];
const current = (): Entry => ({ url: location.href, state: history.state ?? {} });
/** By the time that the browser tells of a move, it has forgotten where from. */
let here = current();
let scrolling = history.scrollRestoration;

function write(how: "pushState" | "replaceState", url: string, state: object): void {
  history[how](state, "", url);
  here = current();
}

function cover(): void {
  const { url, state } = current();
  if (dialogs.length === 0 || state.cover) return;
  const id = randomId();
  write("replaceState", url, { ...state, under: id });
  // Or Back would also scroll to where the page stood when the cover was laid.
  scrolling = history.scrollRestoration;
  history.scrollRestoration = "manual";
  write("pushState", url, { ...state, under: undefined, cover: id });
  history.scrollRestoration = scrolling;
}

addEventListener("popstate", (event) => {
  const left = here;
  here = current();
  if (!left.state.cover || history.state?.under !== left.state.cover) return;
  event.stopImmediatePropagation();
  write("replaceState", left.url, { ...left.state, cover: undefined, under: left.state.cover });
  const close = dialogs.at(-1);
  if (close) close();
  else history.back();
  setTimeout(() => {
    history.scrollRestoration = scrolling;
    cover();
  });
});

/** Until the returned function is called, Back calls `close` and stays on the page. */
export function catchBack(close: () => void): () => void {
  dialogs.push(close);
  cover();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

/** Goes on to an address within this page. Pages use these three in place of `history`, for the cover's sake. */
export function pushAddress(url: string, state: object = {}): void {
  write(history.state?.cover ? "replaceState" : "pushState", url, state);
  setTimeout(cover);
}

export function replaceAddress(url: string, state: object = {}): void {
  write("replaceState", url, { ...state, cover: history.state?.cover });
}

export function previousAddress(): void {
  history.go(history.state?.cover ? -2 : -1);
}
