// Each screen has an address, so that Back works. An address names only the screen: cards never reach it.

import { previousAddress, pushAddress, replaceAddress, watchable } from "../shared";
import { memory } from "./game";
import { join, leadsTo, readLink } from "./joining";
import { isQuestion } from "./questions";

export const screen = watchable("");
let goingBack = false;

const depth = (): number => history.state?.depth ?? 0;
const addressOf = (name: string) => (name ? `#${name}` : location.pathname + location.search);

export function go(name: string): void {
  pushAddress(addressOf(name), { depth: depth() + 1 });
  screen.write(name);
}

/** Goes on to a screen from which Back must not return to this one. */
export function replaceWith(name: string): void {
  replaceAddress(addressOf(name), { depth: depth() });
  screen.write(name);
}

export function back(): void {
  if (depth() === 0) replaceWith("");
  else if (!goingBack) {
    // The browser takes its time, and going back twice would leave the reader.
    goingBack = true;
    previousAddress();
  }
}

/** Joining other phones is asked first, on a screen whose address is the link, so that a reload keeps it. */
function followLink(fragment: string): void {
  const link = readLink(fragment);
  const [running] = memory.read().games;
  if (link?.key && !(running && leadsTo(link, running))) screen.write(fragment);
  else {
    if (link) join(link);
    replaceWith(link ? "" : "bad-link");
  }
}

export function followAddress(): void {
  function arrive() {
    goingBack = false;
    const name = location.hash.slice(1);
    if (name.includes("=")) followLink(name);
    else screen.write(name);
  }
  history.scrollRestoration = "manual";
  addEventListener("popstate", arrive);
  arrive();
}

/** A question must not go on under a game that another tab has switched to. The desk says which game it is. */
export function followOtherTabs(): void {
  let [shown] = memory.read().games;
  memory.subscribe(() => {
    const [running] = memory.read().games;
    if (running?.id !== shown?.id && isQuestion(screen.read())) replaceWith("");
    shown = running;
  });
}
