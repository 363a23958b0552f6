import { useEffect, useRef, useState } from "preact/hooks";
import { Button, t } from "../shared";
import { type Frame, roundStarts } from "./source";

const PACE_MS = 1100;

interface Props {
  frames: readonly Frame[];
  at: number;
  onSeek: (at: number) => void;
}

/** Steps through the game: by move, by round, by the slider or by itself. */
export function Transport({ frames, at, onSeek }: Props) {
  const [running, setRunning] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  const last = frames.length - 1;
  const playing = running && at < last;
  const stops = [...roundStarts(frames).map((start) => start.at), last];
  const where = t("replay-position", { round: frames[at]?.view.round, move: at, moves: last });

  useEffect(() => {
    const timer = playing ? setTimeout(() => onSeek(at + 1), PACE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, at]);

  function seek(to: number | undefined) {
    setRunning(false);
    onSeek(Math.max(0, Math.min(last, to ?? at)));
  }

  function toggle() {
    if (at === last) onSeek(0);
    setRunning(!playing);
    // The board lies below the page's heading, and is what one has come to watch.
    if (!playing) bar.current?.scrollIntoView({ block: "start" });
  }

  return (
    <div ref={bar} class="panel replay-transport">
      <div>
        <Button
          glyph="first"
          data-repeatable
          label={t("replay-round-back")}
          onClick={() => seek(stops.findLast((stop) => stop < at))}
        />
        <Button glyph="left" data-repeatable label={t("replay-back")} onClick={() => seek(at - 1)} />
        <Button
          kind="primary"
          glyph={playing ? "pause" : "play"}
          label={t(playing ? "replay-pause" : "replay-play")}
          onClick={toggle}
        />
        <Button glyph="right" data-repeatable label={t("replay-on")} onClick={() => seek(at + 1)} />
        <Button
          glyph="last"
          data-repeatable
          label={t("replay-round-on")}
          onClick={() => seek(stops.find((stop) => stop > at))}
        />
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("replay-slider")}
        aria-valuetext={where}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <p>{where}</p>
    </div>
  );
}
