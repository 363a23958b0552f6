// A plan as the server lists it, and as it is sent back after a change.
import type { Schemas } from "../../api";
import type { Notated, View } from "../wire";

export type Action = Schemas["ComingAction"];
export type Slot = Pick<Action, "space" | "nth">;
/** One move, or an offer or an exhibit with its mix. */
export type Way = Pick<Notated, "move">[];
export type Change = (ways: Way[]) => Way[];

export const keyOf = ({ space, nth }: Slot) => `${space} ${nth}`;
export const isBid = ({ nth }: Slot) => nth === 0;

const wordsOf = (way: Way) => way.map(({ move }) => move).join();

export const adding =
  (way: Way): Change =>
  (ways) =>
    ways.some((each) => wordsOf(each) === wordsOf(way)) ? ways : [...ways, way];

export const removing =
  (way: Way): Change =>
  (ways) =>
    ways.filter((each) => wordsOf(each) !== wordsOf(way));

/** The whole plan after a change to one action. A bid goes in the entry of its sale. */
export function entriesWith(actions: readonly Action[], slot: Slot, change: Change): Schemas["PlanEntry"][] {
  const movesOf = (action: Action) =>
    (keyOf(action) === keyOf(slot) ? change(action.ways) : action.ways).flat().map(({ move }) => move);
  const bids = actions.filter(isBid).flatMap(movesOf);
  return actions
    .filter((action) => !isBid(action))
    .map((action) => ({
      space: action.space,
      moves: [...(action.space === "sell" ? bids : []), ...movesOf(action)],
    }));
}

/** Whether its last way can always be played, so that nothing could come after it. */
export function isSettled({ ways }: Action): boolean {
  return ["draw", "decline", "bid"].includes(ways.at(-1)?.[0]?.typed_move.type ?? "");
}

export function hasActionsToPlan({ placements, seat }: View): boolean {
  return Object.entries(placements).some(
    ([space, cubes]) => space !== "debunk" && space !== "publish" && cubes.some((each) => each.seat === seat),
  );
}
