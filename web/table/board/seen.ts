import { figures } from "../../rules";
import type { View } from "../wire";

/** All that a part of the board is drawn from. */
export interface Seen {
  view: View;
  names: readonly string[];
}

/** The figures that depend on the number of players. */
export function printedFor(view: View) {
  const printed = figures().by_players[view.players.length];
  if (!printed) throw new Error(`No board for ${view.players.length} players`);
  return printed;
}

export function theoryOf(view: View, ingredient: string) {
  return view.theories.find((theory) => theory.ingredient === ingredient);
}

export function seatsWhere(view: View, holds: (player: View["players"][number]) => boolean): number[] {
  return view.players.flatMap((player, seat) => (holds(player) ? [seat] : []));
}
