import { useEffect, useLayoutEffect } from "preact/hooks";
import { keysOf, seatNames } from "../session";
import { ErrorNotice, Loading, SeatMarker, Segmented, Tabs, t } from "../shared";
import { PlayerName } from "../table";
import { TABS, usePlace } from "./place";
import { Reviews } from "./Reviews";
import { ScoreChart } from "./ScoreChart";
import { type Moment, type Source, useReplay } from "./source";
import { Transport } from "./Transport";
import { Viewer } from "./Viewer";

function ownSeat(source: Source): number {
  return typeof source === "string" ? Number(Object.keys(keysOf(source).tokens)[0] ?? 0) : 0;
}

export function Game({ source }: { source: Source }) {
  // On a large screen it grows, like the table.
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-board", true);
    return () => document.documentElement.removeAttribute("data-board");
  }, []);
  const { place, shift, visit } = usePlace();
  const { tab, eyes } = place;
  const { last: replay, error, setback } = useReplay(source, eyes);
  // The address may name a seat that this game does not have.
  useEffect(() => void (error && !replay && eyes !== null && shift({ eyes: null })), [error]);
  if (!replay) return error || setback ? <ErrorNotice error={error ?? setback} /> : <Loading />;

  const { frames } = replay;
  const names = seatNames(replay.players);
  const at = Math.min(place.move, frames.length - 1);
  const reviewed = Math.min(place.reviewed ?? ownSeat(source), names.length - 1);
  const players = names.map((_, value) => ({
    value,
    label: (
      <>
        <SeatMarker seat={value} size={22} silent />
        <PlayerName names={names} seat={value} />
      </>
    ),
  }));

  function show({ step }: Moment) {
    const move = frames.findLastIndex((frame) => frame.step <= step);
    visit({ tab: "moves", move: Math.max(0, move), eyes: reviewed });
    scrollTo(0, 0);
  }

  return (
    <Tabs
      label={t("replay-title")}
      options={TABS.map((value) => ({ value, label: t(`replay-tab-${value}`) }))}
      value={tab}
      onChange={(tab) => shift({ tab })}
    >
      <div class="stack">
        <ErrorNotice error={error} />
        {tab === "moves" && (
          <>
            <Segmented<number | null>
              label={t("replay-eyes")}
              options={[{ value: null, label: t("replay-everything") }, ...players]}
              value={eyes}
              onChange={(eyes) => shift({ eyes })}
            />
            <Transport frames={frames} at={at} onSeek={(move) => shift({ move })} />
            <Viewer replay={replay} names={names} at={at} />
          </>
        )}
        {tab === "scores" && <ScoreChart frames={frames} names={names} />}
        {tab === "review" && (
          <>
            <Segmented
              label={t("replay-whose")}
              options={players}
              value={reviewed}
              onChange={(reviewed) => shift({ reviewed })}
            />
            <Reviews source={source} seat={reviewed} onShow={show} />
          </>
        )}
      </div>
    </Tabs>
  );
}
