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

/** The action spaces that are on the table, in their order. */
export function spacesOn(view: View) {
  return Object.entries(printedFor(view).spaces).filter(([space, { first_round, last_round }]) => {
    // The exhibition board covers the spaces that it replaces.
    if (space === "exhibit") return view.round >= first_round;
    if (space !== "custodian") return view.round <= last_round;
    // Its place is a card, which is on the table only for those who hold or have played it.
    const holding = view.question?.kind === "declare" && view.hand?.favors.includes(space);
    return holding || view.players.some((player) => player.declared.includes(space));
  });
}
