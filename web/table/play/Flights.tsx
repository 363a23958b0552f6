// Coins, cubes and cards on their way between the board and the players.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Artifact, Coin, Cube, Ingredient, prefersReducedMotion, Reputation } from "../../shared";
import { CardBack } from "../Amounts";
import { middleOf } from "../board/Arriving";
import { type Happening, type Step, times } from "../wire";

const MOST_ALIKE = 5;
const BOARD = ".game-panes";

interface Flight {
  piece: ComponentChildren;
  from: string;
  /** Without it, the piece drifts away from where it starts. */
  to?: string;
}

function flightsOf(event: Happening): Flight[] {
  if (!("seat" in event)) return [];
  const player = `[data-player="${event.seat}"]`;
  const several = (count: number, flight: Flight) => times(Math.min(count, MOST_ALIKE), () => flight);
  const gets = (piece: ComponentChildren, from: string) => ({ piece, from, to: player });
  switch (event.type) {
    case "gold_changed": {
      const piece = <Coin size={28} silent />;
      return several(
        Math.abs(event.amount),
        event.amount > 0 ? gets(piece, BOARD) : { piece, from: player, to: BOARD },
      );
    }
    case "reputation_changed":
      return [{ piece: <Reputation amount={event.amount} change size={28} silent />, from: player }];
    case "took":
      return [gets(<Ingredient id={event.ingredient} silent />, "[data-area=row]")];
    case "drew":
      return [
        ...several(event.ingredients, gets(<CardBack of="ingredients" />, "[data-piece=deck]")),
        ...several(event.favors, gets(<CardBack of="favors" />, BOARD)),
      ];
    case "bought":
      return [gets(<Artifact id={event.artifact} silent />, "[data-area=artifacts]")];
    case "declined":
      return several(
        event.cubes,
        gets(<Cube seat={event.seat} silent />, `[data-area=space-${event.space}]`),
      );
    default:
      return [];
  }
}

function Flying({ flight: { piece, from, to }, delay }: { flight: Flight; delay: number }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const start = middleOf(from) ?? middleOf(BOARD);
    const end = to ? middleOf(to) : start && { x: start.x, y: start.y + 56 };
    if (!start || !end) return;
    const at = ({ x, y }: typeof start) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
    element.current?.animate(
      { translate: [at(start), at(end)], opacity: [0, 1, 1, 1, 1, 0], scale: [1, 1.3, 1] },
      { duration: to ? 750 : 1600, delay, easing: "ease-in-out" },
    );
  }, []);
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
      {step.events.flatMap(flightsOf).map((flight, nth) => (
        <Flying key={nth} flight={flight} delay={nth * 90} />
      ))}
    </div>
  );
}
