import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keysOf, seatNames } from "../session";
import { ErrorNotice, Loading, previousAddress, SeatMarker, Segmented, Tabs, t } from "../shared";
import { PlayerName } from "../table";
import { Decisions } from "./Decisions";
import { type Decision, useJudged } from "./judged";
import { TABS, usePlace } from "./place";
import { Reviews } from "./Reviews";
import { ScoreChart } from "./ScoreChart";
import { Study } from "./Study";
import { type Moment, type Source, useReplay } from "./source";
import { Transport } from "./Transport";
import { Viewer } from "./Viewer";

function ownSeat(source: Source): number {
  return typeof source === "string" ? Number(Object.keys(keysOf(source).tokens)[0] ?? 0) : 0;
}

export interface GameProps {
  source: Source;
  /** The page around it, which gives way to a decision that is on the table. */
  inPage(content: ComponentChildren): VNode;
}

export function Game({ source, inPage }: GameProps) {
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
  const reviewed = Math.min(place.reviewed ?? ownSeat(source), (replay?.players.length ?? 1) - 1);
  const review = useJudged(source, replay && tab === "review" ? reviewed : null);
  const studied = review.judged?.decisions.find(({ number }) => number === place.decision);
  // How far down the review was, if the decision was opened from there.
  const cameFrom = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (cameFrom.current !== null) scrollTo(0, studied ? 0 : cameFrom.current);
    if (!studied) cameFrom.current = null;
  }, [!studied]);
  if (!replay) return inPage(error || setback ? <ErrorNotice error={error ?? setback} /> : <Loading />);
  if (review.judged && studied) {
    const leave = () => (cameFrom.current === null ? shift({ decision: null }) : previousAddress());
    return (
      <Study
        key={`${reviewed} ${studied.number}`}
        judged={review.judged}
        decision={studied}
        onLeave={leave}
      />
    );
  }

  const { frames } = replay;
  const names = seatNames(replay.players);
  const at = Math.min(place.move, frames.length - 1);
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

  function study({ number }: Decision) {
    cameFrom.current = scrollY;
    visit({ reviewed, decision: number });
  }

  return inPage(
    <Tabs
      label={t("replay-title")}
      options={TABS.map((value) => ({ value, label: t(`replay-tab-${value}`) }))}
      value={tab}
      onChange={(tab) => shift({ tab, decision: null })}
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
              onChange={(reviewed) => shift({ reviewed, decision: null })}
            />
            <Decisions key={reviewed} {...review} onStudy={study} />
            <h2 class="review-deductions">{t("review-deductions")}</h2>
            <Reviews source={source} seat={reviewed} onShow={show} />
          </>
        )}
      </div>
    </Tabs>,
  );
}
