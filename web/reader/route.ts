// Each screen has an address, so that Back works. An address names only the screen: cards never reach it.

import { watchable } from "../shared";
import { memory } from "./game";
import { join, leadsTo, readLink } from "./joining";
import { isQuestion } from "./questions";

export const screen = watchable("");
let goingBack = false;

const depth = (): number => history.state?.depth ?? 0;
const addressOf = (name: string) => (name ? `#${name}` : location.pathname + location.search);

export function go(name: string): void {
  history.pushState({ depth: depth() + 1 }, "", addressOf(name));
  screen.write(name);
}

/** Goes on to a screen from which Back must not return to this one. */
export function replaceWith(name: string): void {
  history.replaceState({ depth: depth() }, "", addressOf(name));
  screen.write(name);
}

export function back(): void {
  if (depth() === 0) replaceWith("");
  else if (!goingBack) {
    // A double tap must not go back twice, and so out of the reader.
    goingBack = true;
    history.back();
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
