// Coins, cubes and cards on their way between the board and the players.
import { useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../shared";
import { middleOf, useFirstFrame } from "../board/Arriving";
import { showing } from "../happenings";
import type { Step } from "../wire";
import { BOARD, type Flight } from "./flying";
import "../styles/flights.css";

function Flying({ flight: { piece, from, to }, delay }: { flight: Flight; delay: number }) {
  const element = useRef<HTMLSpanElement>(null);
  useFirstFrame(() => {
    const start = middleOf(from) ?? middleOf(BOARD);
    const end = to ? middleOf(to) : start && { x: start.x, y: start.y + 56 };
    if (!start || !end) return;
    const at = ({ x, y }: typeof start) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
    element.current?.animate(
      { translate: [at(start), at(end)], opacity: [0, 1, 1, 1, 1, 0], scale: [1, 1.3, 1] },
      { duration: to ? 750 : 1600, delay, easing: "ease-in-out" },
    );
  });
  return (
    <span ref={element} class={to ? "flight" : "flight flight-figure"}>
      {piece}
    </span>
  );
}

/** Only a step that was played out, which is one that came with its view, has anything flying. */
export function Flights({ step }: { step?: Step }) {
  if (!step?.view || prefersReducedMotion()) return null;
  return (
    <div key={step.step} class="flights" aria-hidden="true">
      {step.events
        .flatMap((event) => showing(event).flights?.(event) ?? [])
        .map((flight, nth) => (
          <Flying key={nth} flight={flight} delay={nth * 90} />
        ))}
    </div>
  );
}
