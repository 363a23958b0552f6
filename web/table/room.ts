// How the game screen shares out the window.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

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
  function fit() {
    const game = screen.current;
    if (!game) return;
    const scrolled = scrollY;
    const fits = (without: string[]) => {
      game.dataset.without = without.join(" ");
      return game.getBoundingClientRect().height < Number.parseFloat(getComputedStyle(game).minHeight) + 0.5;
    };
    const spare = SPARE.filter((part) => part !== "board" || !needsBoard);
    fits(toSpare(spare, fits));
    if (scrollY !== scrolled) scrollTo(0, scrolled);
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
