// When each thing first matters. The coach gives the first tip that is due and unread, so a tip stands
// after those whose words it uses.

import type { Schemas } from "../../api";
import { figures } from "../../rules";
import type { View } from "../../session";
import { progress } from "../progress";

export interface Tip {
  /** Its words are `coach-tip-ID`. */
  id: string;
  /** The `data-area` of the game screen that it is about. */
  area?: string;
  /** A page to offer, under the words `coach-tip-ID.link`. */
  link?: string;
  due: (view: View) => boolean;
}

type Due = Tip["due"];

const own = (view: View) => view.players[view.seat ?? 0];
const playing: Due = (view) => !view.is_over;
const asked =
  (...kinds: Schemas["Question"]["kind"][]): Due =>
  (view) =>
    view.moves.length > 0 && kinds.some((kind) => kind === view.question?.kind);
const both =
  (first: Due, second: Due): Due =>
  (view) =>
    first(view) && second(view);
const planning = asked("order", "declare");
const from = (round: number) => both(planning, (view) => view.round >= round);
const conference = (view: View) => view.round in figures().conferences;
const debunksBy = (variant: string) =>
  both(asked("debunk"), (view) => own(view)?.handicap.debunk === variant);
const hasSeal: Due = (view) =>
  view.theories.some(({ seals }) => seals.some(({ seat }) => seat === view.seat));
const lastRound: Due = (view) => view.round === figures().numbers.rounds;

/** The first time that cubes may go on it. */
function space(id: string, tip = id): Tip {
  const isOpen: Due = (view) => {
    const rounds = figures().by_players[view.players.length]?.spaces[id];
    return rounds !== undefined && rounds.first_round <= view.round && view.round <= rounds.last_round;
  };
  return { id: tip, area: `space-${id}`, due: both(asked("declare"), isOpen) };
}

export const TIPS: Tip[] = [
  { id: "welcome", due: playing },
  { id: "lesson", link: "learn/lesson/", due: (view) => playing(view) && !progress.read().lessonDone },
  { id: "goal", area: "players", due: playing },
  { id: "hand", area: "hand", due: playing },
  { id: "favor", due: asked("keep") },
  { id: "herbalist", area: "hand", due: asked("discard") },
  { id: "order", area: "order", due: asked("order") },
  { id: "cubes", area: "spaces", due: asked("declare") },
  space("forage"),
  space("transmute"),
  space("buy"),
  space("student"),
  space("drink"),
  { id: "first_plan", area: "spaces", due: both(asked("declare"), (view) => view.round === 1) },
  { id: "resolving", due: asked("forage", "transmute", "buy", "student", "drink") },
  { id: "row", area: "row", due: asked("forage") },
  { id: "artifacts", area: "artifacts", due: asked("buy") },
  { id: "mixing", area: "hand", due: asked("student", "drink") },
  { id: "clue", due: (view) => view.facts.length > 0 && playing(view) },
  // Between rounds, when the question leaves a phone room to show it.
  { id: "notebook", area: "notebook", due: from(2) },
  { id: "student_ill", area: "space-student", due: both(asked("student"), (view) => view.student_ill) },
  { id: "poisoned", area: "players", due: both(planning, (view) => Boolean(own(view)?.hospital)) },
  { id: "paralyzed", area: "order", due: both(planning, (view) => view.paralyzed.includes(view.seat ?? -1)) },
  { id: "new_round", area: "spaces", due: from(2) },
  space("sell"),
  space("publish"),
  space("publish", "seals"),
  space("debunk"),
  { id: "bid", due: asked("bid") },
  { id: "guarantee", due: asked("offer") },
  { id: "sale", due: asked("offer", "sell_mix") },
  { id: "aspect_debunk", due: debunksBy("apprentice") },
  { id: "mix_debunk", due: debunksBy("master") },
  { id: "choosing_theory", due: asked("publish") },
  { id: "stars", due: (view) => asked("publish", "seal")(view) || from(3)(view) },
  { id: "hedges", due: (view) => asked("publish", "seal")(view) || from(3)(view) },
  { id: "endorsing", due: both(asked("publish"), (view) => view.theories.length > 0) },
  { id: "grants", area: "grants", due: (view) => (hasSeal(view) && playing(view)) || from(3)(view) },
  { id: "conference", area: "conference", due: both(planning, conference) },
  { id: "top_alchemist", area: "theories", due: both(from(3), (view) => view.theories.length > 0) },
  { id: "conflict", area: "theories", due: (view) => view.conflicts.length > 0 && playing(view) },
  { id: "new_artifacts", area: "artifacts", due: both(planning, (view) => view.level_on_sale > 1) },
  {
    id: "zones",
    area: "reputation",
    due: (view) => from(4)(view) || (from(2)(view) && own(view)?.zone !== "plain"),
  },
  {
    id: "low_zone",
    area: "reputation",
    due: (view) => from(4)(view) || (from(2)(view) && own(view)?.zone === "red"),
  },
  { id: "last_conference", area: "conference", due: both(from(4), conference) },
  { id: "exhibition", area: "space-exhibit", due: both(planning, lastRound) },
  { id: "scoring", due: both(planning, lastRound) },
  { id: "exhibiting", due: asked("exhibit") },
  { id: "end", link: "learn/rules/", due: (view) => view.is_over },
];

/** The engine's figures, and those of this player at this table. */
export function tipParams(view: View): Record<string, number> {
  const { numbers, by_players, conferences, star_points, base_prices, zones } = figures();
  const terms = conferences[view.round]?.[own(view)?.handicap.conference ?? ""] ?? [];
  return {
    ...numbers,
    cubes: by_players[view.players.length]?.cubes ?? 0,
    seals_needed: terms.findIndex((change) => change > 0),
    gold_star: star_points.gold ?? 0,
    silver_star: star_points.silver ?? 0,
    wrong_seal_loss: -(numbers.wrong_seal_points ?? 0),
    best_price: base_prices.exact ?? 0,
    low: zones[1]?.lowest ?? 0,
    high: zones[2]?.lowest ?? 0,
    highest: zones[3]?.lowest ?? 0,
  };
}
