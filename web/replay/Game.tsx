import { useState } from "preact/hooks";
import { keysOf, seatNames } from "../session";
import { ErrorNotice, Loading, SeatMarker, Segmented, Tabs, t } from "../shared";
import { Reviews } from "./Reviews";
import { ScoreChart } from "./ScoreChart";
import { type Moment, type Source, useReplay } from "./source";
import { Transport } from "./Transport";
import { Viewer } from "./Viewer";

const TABS = ["moves", "scores", "review"] as const;

function ownSeat(source: Source): number {
  return typeof source === "string" ? Number(Object.keys(keysOf(source).tokens)[0] ?? 0) : 0;
}

export function Game({ source }: { source: Source }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("moves");
  const [eyes, setEyes] = useState<number | null>(null);
  const [reviewed, setReviewed] = useState(ownSeat(source));
  const [at, seek] = useState(0);
  const { last: replay, error, setback } = useReplay(source, eyes);
  if (!replay) return error || setback ? <ErrorNotice error={error ?? setback} /> : <Loading />;

  const { frames } = replay;
  const names = seatNames(replay.players);
  const players = names.map((player, value) => ({
    value,
    label: (
      <>
        <SeatMarker seat={value} size={22} silent />
        <bdi class="replay-name">{player}</bdi>
      </>
    ),
  }));

  function show({ step }: Moment) {
    seek(
      Math.max(
        0,
        frames.findLastIndex((frame) => frame.step <= step),
      ),
    );
    setEyes(reviewed);
    setTab("moves");
    scrollTo(0, 0);
  }

  return (
    <Tabs
      label={t("replay-title")}
      options={TABS.map((value) => ({ value, label: t(`replay-tab-${value}`) }))}
      value={tab}
      onChange={setTab}
    >
      <div class="stack">
        <ErrorNotice error={error} />
        {tab === "moves" && (
          <>
            <Segmented<number | null>
              label={t("replay-eyes")}
              options={[{ value: null, label: t("replay-everything") }, ...players]}
              value={eyes}
              onChange={setEyes}
            />
            <Transport frames={frames} at={at} onSeek={seek} />
            <Viewer replay={replay} names={names} at={at} />
          </>
        )}
        {tab === "scores" && <ScoreChart frames={frames} names={names} />}
        {tab === "review" && (
          <>
            <Segmented label={t("replay-whose")} options={players} value={reviewed} onChange={setReviewed} />
            <Reviews source={source} seat={reviewed} onShow={show} />
          </>
        )}
      </div>
    </Tabs>
  );
}
