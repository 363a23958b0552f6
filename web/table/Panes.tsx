// A narrow screen shows one part of the table at a time.
import theories from "virtual:icon/book-cover";
import notebook from "virtual:icon/quill-ink";
import log from "virtual:icon/scroll-unfurled";
import board from "virtual:icon/treasure-map";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon, prefersReducedMotion, t } from "../shared";
import type { Room } from "./room";

const PANES = { board, theories, notebook, log };
export type Pane = keyof typeof PANES;

const HOMES: Record<string, Pane | null> = {
  theories: "theories",
  grants: "theories",
  conference: "theories",
  reputation: "theories",
  notebook: "notebook",
  log: "log",
  prompt: null,
  hand: null,
  players: null,
};

const pageScrolls = () => document.documentElement.scrollHeight > innerHeight + 1;

/** With large text the page scrolls, and a new question would go unseen below the board. */
export function useQuestionInSight(question: string | null, onBoard: boolean): void {
  useEffect(() => {
    if (question === null || !pageScrolls()) return;
    if (onBoard) document.querySelector(".prompt-head")?.scrollIntoView({ block: "nearest" });
    else document.querySelector(".game-dock")?.scrollIntoView({ block: "start" });
  }, [question]);
}

function scrollTo(area: string): void {
  const behavior = prefersReducedMotion() ? "instant" : "smooth";
  // A page that scrolls as a whole stays where its reader has put it.
  if (pageScrolls()) return;
  document.querySelector(`.game-panes [data-area="${area}"]`)?.scrollIntoView({ block: "nearest", behavior });
}

/** The pane on show. It turns to `wanted` for each new `occasion`, and the board scrolls along with `inPlay`. */
export function usePane(wanted: string | undefined, occasion: unknown, inPlay: string | null) {
  const [pane, setPane] = useState<Pane>("board");
  const [sought, seek] = useState<{ area: string } | null>(null);
  function show(area: string) {
    const home = HOMES[area];
    if (home !== null) setPane(home ?? "board");
    seek({ area });
  }
  useLayoutEffect(() => {
    if (wanted) show(wanted);
  }, [wanted, occasion]);
  useLayoutEffect(() => {
    if (sought) scrollTo(sought.area);
  }, [sought]);
  useEffect(() => {
    const board = document.querySelector(".game-board");
    if (!inPlay || !board) return;
    if (!inPlay.startsWith("space-")) return scrollTo(inPlay);
    // A growing question must not push its own space out of sight.
    const watcher = new ResizeObserver(() => scrollTo(inPlay));
    watcher.observe(board);
    return () => watcher.disconnect();
  }, [inPlay]);
  // The coach's "Show me".
  useEffect(() => {
    const listener = (event: Event) => show((event as CustomEvent<string>).detail);
    document.addEventListener("show-area", listener);
    return () => document.removeEventListener("show-area", listener);
  }, []);
  return [pane, setPane] as const;
}

/** The parts that take turns in this room. The first is on show unless another has been chosen. */
function tabsIn({ columns, high }: Room): [Pane, ...Pane[]] {
  if (columns === 3) return ["notebook", "log"];
  return high ? ["board", "notebook", "log"] : ["board", "theories", "notebook", "log"];
}

interface Props {
  room: Room;
  pane: Pane;
  news: number;
  onChange: (pane: Pane) => void;
}

export function PaneTabs({ room, pane, news, onChange }: Props) {
  const tabs = tabsIn(room);
  const current = tabs.includes(pane) ? pane : tabs[0];
  return (
    <nav class="game-tabs" aria-label={t("table-panes")}>
      {tabs.map((each) => (
        <button
          key={each}
          type="button"
          data-tab={each}
          aria-pressed={each === current}
          onClick={() => onChange(each)}
        >
          <Icon path={PANES[each]} size={22} />
          <span class="game-tab-name">{t(`table-pane-${each}`)}</span>
          {each === "log" && news > 0 && (
            <span class="copies" role="img" aria-label={t("table-news", { count: news })}>
              {news}
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
