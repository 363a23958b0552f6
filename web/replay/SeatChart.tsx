import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatMarker, t } from "../shared";
import { type Frame, roundStarts } from "./source";

const MARGIN = { left: 40, right: 30, top: 14, bottom: 28 };
const MARKER = 24;
// With the emblem at its end, a line can be told from the others without color.
const DASHES = ["none", "9 5", "1 6", "12 5 1 5"];

/** Where a frame's value is drawn. */
export type Place = (at: number, value: number) => [x: number, y: number];

interface Props {
  frames: readonly Frame[];
  names: string[];
  /** For each frame that has them, by seat. */
  values: (readonly number[] | undefined)[];
  scale: { low: number; high: number; tick: number };
  height: number;
  label: string;
  format(value: number): string;
  /** A value holds until the next, rather than leading to it. */
  stepped?: boolean;
  marks?(place: Place): ComponentChildren;
}

/** Moves markers down until none covers another, but not past `floor`. */
function spread(heights: number[], floor: number): number[] {
  const placed = [...heights];
  let above = Number.NEGATIVE_INFINITY;
  for (const [nth, [seat, height]] of [...heights.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    above = Math.min(Math.max(height, above + MARKER), floor - MARKER * (heights.length - 1 - nth));
    placed[seat] = above;
  }
  return placed;
}

function Chart(props: Props & { width: number }) {
  const { frames, names, values, width, height, stepped } = props;
  const { low, high, tick } = props.scale;
  const last = frames.length - 1;
  const x = (at: number) => MARGIN.left + (at / (last || 1)) * (width - MARGIN.left - MARGIN.right);
  const y = (value = 0) =>
    MARGIN.top + ((high - value) / (high - low)) * (height - MARGIN.top - MARGIN.bottom);
  const rounds = roundStarts(frames);
  const reached = values.findLastIndex((each) => each);
  const ends =
    reached < 0
      ? []
      : spread(
          names.map((_, seat) => y(values[reached]?.[seat])),
          y(low),
        );

  function line(seat: number): string {
    const steps = values.map((each, at) => {
      if (!each || (stepped && each[seat] === values[at - 1]?.[seat])) return "";
      return stepped ? `H${x(at)}V${y(each[seat])}` : `L${x(at)} ${y(each[seat])}`;
    });
    return `M${x(0)} ${y(values[0]?.[seat])}${steps.join("")}H${x(reached)}`;
  }

  return (
    <svg width={width} height={height} role="img" aria-label={props.label}>
      {rounds.map(({ round, at }, nth) => {
        const [from, to] = [x(at), x(rounds[nth + 1]?.at ?? last)];
        return (
          <g key={at}>
            {nth % 2 === 0 && (
              <rect class="replay-band" x={from} y={y(high)} width={to - from} height={y(low) - y(high)} />
            )}
            <text x={(from + to) / 2} y={height - 8} text-anchor="middle">
              {width > 700 ? t("friends-round", { round }) : round}
            </text>
          </g>
        );
      })}
      {Array.from({ length: (high - low) / tick + 1 }, (_, nth) => low + nth * tick).map((value) => (
        <g key={value}>
          <path class="replay-rule" d={`M${x(0)} ${y(value)}H${x(last)}`} />
          <text x={MARGIN.left - 6} y={y(value) + 5} text-anchor="end">
            {props.format(value)}
          </text>
        </g>
      ))}
      {ends.map((end, seat) => (
        <g key={seat} class={`seat-${seat}`}>
          <path class="replay-line" d={line(seat)} stroke-dasharray={DASHES[seat]} />
          <g transform={`translate(${x(reached) + 4} ${end - MARKER / 2})`}>
            <SeatMarker seat={seat} size={MARKER} silent />
          </g>
        </g>
      ))}
      {props.marks?.((at, value) => [x(at), y(value)])}
    </svg>
  );
}

/** A line for each seat through the game, and the same in figures round by round. */
export function SeatChart(props: Props) {
  const { frames, names, values, height, format } = props;
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    // Drawn at its real width, so that the figures keep their size on a phone.
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const rounds = roundStarts(frames);
  function after(nth: number, seat: number): string {
    const value = values.at(rounds[nth + 1]?.at ?? -1)?.[seat];
    return value === undefined ? "" : format(value);
  }
  return (
    <>
      <div ref={box} class="replay-chart" style={{ height: `${height}px` }}>
        {width > 0 && <Chart {...props} width={width} />}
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
                <td key={at}>{after(nth, seat)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
