import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatMarker, t } from "../shared";
import { type Frame, roundStarts } from "./source";

const HEIGHT = 300;
const MARGIN = { left: 30, right: 30, top: 14, bottom: 28 };
const MARKER = 24;
// With the emblem at its end, a line can be told from the others without color.
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];

interface Props {
  frames: readonly Frame[];
  names: string[];
}

/** Moves markers down until none covers another. */
function spread(heights: number[]): number[] {
  const placed = [...heights];
  let above = Number.NEGATIVE_INFINITY;
  for (const [seat, height] of [...heights.entries()].sort((a, b) => a[1] - b[1])) {
    above = Math.max(height, above + MARKER);
    placed[seat] = above;
  }
  return placed;
}

function Chart({ frames, names, width }: Props & { width: number }) {
  const all = frames.flatMap((frame) => frame.scores);
  const tick = 10 * Math.ceil((Math.max(10, ...all) - Math.min(0, ...all)) / 90);
  const low = Math.floor(Math.min(0, ...all) / tick) * tick;
  const high = Math.ceil(Math.max(10, ...all) / tick) * tick;
  const last = frames.length - 1;
  const x = (at: number) => MARGIN.left + (at / (last || 1)) * (width - MARGIN.left - MARGIN.right);
  const y = (score = 0) =>
    MARGIN.top + ((high - score) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const rounds = roundStarts(frames);
  const ends = spread(names.map((_, seat) => y(frames[last]?.scores[seat])));

  function line(seat: number): string {
    const steps = frames.map(({ scores }, at) =>
      scores[seat] === frames[at - 1]?.scores[seat] ? "" : `H${x(at)}V${y(scores[seat])}`,
    );
    return `M${x(0)} ${y(frames[0]?.scores[seat])}${steps.join("")}H${x(last)}`;
  }

  return (
    <svg width={width} height={HEIGHT} role="img" aria-label={t("replay-chart")}>
      {rounds.map(({ round, at }, nth) => {
        const [from, to] = [x(at), x(rounds[nth + 1]?.at ?? last)];
        return (
          <g key={at}>
            {nth % 2 === 0 && (
              <rect class="replay-band" x={from} y={y(high)} width={to - from} height={y(low) - y(high)} />
            )}
            <text x={(from + to) / 2} y={HEIGHT - 8} text-anchor="middle">
              {width > 700 ? t("friends-round", { round }) : round}
            </text>
          </g>
        );
      })}
      {Array.from({ length: (high - low) / tick + 1 }, (_, nth) => low + nth * tick).map((score) => (
        <g key={score}>
          <path class="replay-rule" d={`M${x(0)} ${y(score)}H${x(last)}`} />
          <text x={MARGIN.left - 6} y={y(score) + 5} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      {ends.map((end, seat) => (
        <g key={seat} class={`seat-${seat}`}>
          <path class="replay-line" d={line(seat)} stroke-dasharray={DASHES[seat]} />
          <g transform={`translate(${x(last) + 4} ${end - MARKER / 2})`}>
            <SeatMarker seat={seat} size={MARKER} silent />
          </g>
        </g>
      ))}
    </svg>
  );
}

/** The scores move by move, and the same in figures round by round. */
export function ScoreChart({ frames, names }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    // Drawn at its real width, so that the figures keep their size on a phone.
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const rounds = roundStarts(frames);
  return (
    <section class="panel stack">
      <p class="hint">{t("replay-scores-about")}</p>
      <div ref={box} class="replay-chart" style={{ height: `${HEIGHT}px` }}>
        {width > 0 && <Chart frames={frames} names={names} width={width} />}
      </div>
      <table class="replay-figures">
        <thead>
          <tr>
            <th scope="col">{t("replay-after-round")}</th>
            {rounds.map(({ round, at }) => (
              <th key={at} scope="col">
                {round}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((player, seat) => (
            <tr key={seat} class={`seat-${seat}`}>
              <th scope="row">
                <SeatMarker seat={seat} size={20} silent /> <bdi>{player}</bdi>{" "}
                <svg width="34" height="8" aria-hidden="true">
                  <path class="replay-line" d="M2 4H32" stroke-dasharray={DASHES[seat]} />
                </svg>
              </th>
              {rounds.map(({ at }, nth) => (
                <td key={at}>{frames.at(rounds[nth + 1]?.at ?? -1)?.scores[seat]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
