// How the game screen shares out the window.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

function useMedia(condition: string): boolean {
  const [query] = useState(() => matchMedia(condition));
  const [holds, setHolds] = useState(query.matches);
  useEffect(() => {
    const follow = () => setHolds(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  return holds;
}

/** The same limits as in screen.css. They are in em, so that larger text gets the layout of a smaller window. */
export function useRoom() {
  const [beside, wide] = [useMedia("(width >= 39em)"), useMedia("(width >= 75em)")];
  const [high, lofty] = [useMedia("(height >= 35em)"), useMedia("(height >= 50em)")];
  return { columns: !beside ? 1 : wide && high ? 3 : 2, high: beside && high, lofty: beside && lofty };
}

export type Room = ReturnType<typeof useRoom>;

/** What the screen can do without, the least missed first. sparing.css says what each means. */
const SPARE = ["log", "board", "hints", "hand", "players", "rows", "notes", "masthead", "labels"];

/** The least to do without so that the rest `fits`. Nothing, if that would not help: then the page scrolls. */
export function toSpare(spare: readonly string[], fits: (without: string[]) => boolean): string[] {
  let without: string[] = [];
  while (!fits(without)) {
    if (without.length === spare.length) return [];
    without = spare.slice(0, without.length + 1);
  }
  // The last to go may have made room for those before it.
  for (const part of without.slice(0, -1).reverse()) {
    const fewer = without.filter((other) => other !== part);
    if (fits(fewer)) without = fewer;
  }
  return without;
}

// The town would redraw itself, and its pieces move under the finger, for less room than this.
const WORTH_MOVING_PX = 64;

/** Tries the screen out, since the question's height depends on words, cards and notices. */
function spareWhatItMust(game: HTMLElement, needsBoard: boolean): string {
  function doWithout(parts: string[]) {
    if (game.dataset.without !== parts.join(" ")) game.dataset.without = parts.join(" ");
    game.closest(".shell")?.toggleAttribute("data-headless", parts.includes("masthead"));
  }
  const useless = [needsBoard && "board", !game.querySelector(".coach") && "masthead"];
  const spare = SPARE.filter((part) => !useless.includes(part));
  const without = toSpare(spare, (parts) => {
    doWithout(parts);
    return game.getBoundingClientRect().height < Number.parseFloat(getComputedStyle(game).minHeight) + 0.5;
  });
  doWithout(without);
  return without.join(" ");
}

/** Keeps the question whole and in sight, and the town still until another `question` is put. */
export function useFit(screen: RefObject<HTMLElement | null>, needsBoard: boolean, question: string | null) {
  const last = useRef({ state: "", question, without: "", height: 0 });
  function fit(event?: unknown) {
    const game = screen.current;
    const dock = game?.querySelector<HTMLElement>(".game-dock");
    if (!game || !dock) return;
    // Each try lays the screen out again, so there is none until something that takes room has changed.
    const parts = game.querySelectorAll(".game-dock, .game-dock [open], .game-panes > :not(.game-board)");
    const words = Array.from(parts, (part) => [part.textContent, part.getElementsByTagName("*").length]);
    const coached = game.querySelector("[data-coached]")?.className;
    const state = JSON.stringify([words, needsBoard, game.dataset.pane, coached]);
    const [before, resized] = [last.current, event instanceof Event];
    if (!resized && state === before.state) return;

    // The town would redraw itself for every size that is tried.
    game.toggleAttribute("data-measuring", true);
    dock.style.minHeight = "";
    const scrolled = scrollY;
    const without = spareWhatItMust(game, needsBoard);
    const needed = dock.getBoundingClientRect().height;
    const underTown = dock.offsetWidth === game.offsetWidth;
    const goesOn =
      !resized && without === before.without && (question ?? before.question) === before.question;
    const stays = underTown && goesOn && needed < before.height && before.height - needed < WORTH_MOVING_PX;
    if (stays) dock.style.minHeight = `${before.height}px`;
    last.current = { state, question, without, height: stays ? before.height : needed };
    game.toggleAttribute("data-measuring", false);
    if (scrolled && scrollY !== scrolled) scrollTo(0, scrolled);
  }
  useLayoutEffect(() => {
    fit();
    const watcher = new MutationObserver(fit);
    for (const dock of screen.current?.querySelectorAll(".game-dock") ?? []) {
      watcher.observe(dock, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ["open"],
      });
    }
    const listening = new AbortController();
    addEventListener("resize", fit, listening);
    document.fonts.addEventListener("loadingdone", fit, listening);
    return () => {
      watcher.disconnect();
      listening.abort();
    };
  });
}
