// Each screen has an address, so that Back works. An address names only the screen: cards never reach it.

import { watchable } from "../shared";
import { join } from "./joining";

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

export function followAddress(): void {
  function arrive() {
    goingBack = false;
    const name = location.hash.slice(1);
    if (name.includes("=")) replaceWith(join(name) ? "" : "bad-link");
    else screen.write(name);
  }
  history.scrollRestoration = "manual";
  addEventListener("popstate", arrive);
  arrive();
}
