// What flies where, for the events that move something.
import type { ComponentChildren } from "preact";
import { Artifact, Coin, Cube, Ingredient, Reputation } from "../../shared";
import { CardBack } from "../Amounts";
import { type EventOf, times } from "../wire";

const MOST_ALIKE = 5;
export const BOARD = ".game-panes";

export interface Flight {
  piece: ComponentChildren;
  from: string;
  /** Without it, the piece drifts away from where it starts. */
  to?: string;
}

const player = (seat: number) => `[data-player="${seat}"]`;
const several = (count: number, flight: Flight) => times(Math.min(count, MOST_ALIKE), () => flight);

export function gold({ seat, amount }: EventOf<"gold_changed">): Flight[] {
  const [from, to] = amount > 0 ? [BOARD, player(seat)] : [player(seat), BOARD];
  return several(Math.abs(amount), { piece: <Coin size={28} silent />, from, to });
}

export function reputation({ seat, amount }: EventOf<"reputation_changed">): Flight[] {
  return [{ piece: <Reputation amount={amount} change size={28} silent />, from: player(seat) }];
}

export function taken({ seat, ingredient }: EventOf<"took">): Flight[] {
  return [{ piece: <Ingredient id={ingredient} silent />, from: "[data-area=row]", to: player(seat) }];
}

export function drawn({ seat, ingredients, favors }: EventOf<"drew">): Flight[] {
  const to = player(seat);
  return [
    ...several(ingredients, { piece: <CardBack of="ingredients" />, from: "[data-piece=deck]", to }),
    ...several(favors, { piece: <CardBack of="favors" />, from: BOARD, to }),
  ];
}

export function bought({ seat, artifact }: EventOf<"bought">): Flight[] {
  return [{ piece: <Artifact id={artifact} silent />, from: "[data-area=artifacts]", to: player(seat) }];
}

export function unusedCubes({ seat, space, cubes }: EventOf<"declined">): Flight[] {
  const from = `[data-area=space-${space}]`;
  return several(cubes, { piece: <Cube seat={seat} silent />, from, to: player(seat) });
}
