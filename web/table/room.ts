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

/** What the screen can do without, the least missed first. screen.css says what each means. */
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

/** Keeps the question whole and in sight. It is measured, as its height depends on words, cards and notices. */
export function useFit(screen: RefObject<HTMLElement | null>, needsBoard: boolean): void {
  const measured = useRef("");
  function fit(event?: unknown) {
    const game = screen.current;
    if (!game) return;
    // Each try lays the screen out again, so there is none until something that takes room has changed.
    const parts = game.querySelectorAll(".game-dock, .game-dock [open], .game-panes > :not(.game-board)");
    const words = Array.from(parts, (part) => [part.textContent, part.getElementsByTagName("*").length]);
    const state = JSON.stringify([
      words,
      needsBoard,
      game.dataset.pane,
      game.querySelector("[data-coached]")?.className,
    ]);
    if (!(event instanceof Event) && state === measured.current) return;
    measured.current = state;
    // The town would redraw itself for every size that is tried.
    game.toggleAttribute("data-measuring", true);
    const scrolled = scrollY;
    const fits = (without: string[]) => {
      if (game.dataset.without !== without.join(" ")) game.dataset.without = without.join(" ");
      return game.getBoundingClientRect().height < Number.parseFloat(getComputedStyle(game).minHeight) + 0.5;
    };
    const spare = SPARE.filter((part) => part !== "board" || !needsBoard);
    const without = toSpare(spare, fits).join(" ");
    if (game.dataset.without !== without) game.dataset.without = without;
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
