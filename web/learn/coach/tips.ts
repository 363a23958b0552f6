// What to say, and when. A tip is due only while what it explains is on screen. Of those due, the first that is
// unread is given, and many a player reads no other: so each question's first tip must be enough to answer it.

import type { Schemas } from "../../api";
import { figures } from "../../rules";
import type { View } from "../../session";
import type { Params } from "../../shared";
import { progress } from "../progress";

/** What is on screen. */
export interface Moment {
  view: View;
  /** The view's question is put to the player. */
  asking: boolean;
  /** What the player's own mix has just made. */
  result?: Schemas["Result"];
}

export interface Tip {
  /** Its words are `coach-tip-ID`. */
  id: string;
  /** The `data-area` that it is about, where that is among the question's own pieces. */
  area?: string;
  /** An area that would turn a phone away from the question, so it is shown only if the player asks. */
  elsewhere?: string;
  /** A page to offer, under the words `coach-tip-ID.link`. */
  link?: string;
  due: (moment: Moment) => boolean;
}

type Due = Tip["due"];

const own = (view: View) => view.players[view.seat ?? 0];
const hasChoice = (view: View) => view.moves.some((move) => move !== "decline" && move !== "pass");
const asked =
  (...kinds: Schemas["Question"]["kind"][]): Due =>
  ({ view, asking }) =>
    asking && hasChoice(view) && kinds.some((kind) => kind === view.question?.kind);
const when =
  (due: Due, holds: (view: View) => boolean): Due =>
  (moment) =>
    due(moment) && holds(moment.view);

const [ordering, placing] = [asked("order"), asked("declare")];
const mixing = asked("student", "drink", "custodian");
const publishing = asked("publish");
const sealing = asked("publish", "seal");
const inRound = (round: number) => (view: View) => view.round === round;
const atConference = (nth: number) => (view: View) =>
  view.round === Number(Object.keys(figures().conferences).at(nth));
const lastRound = (view: View) => view.round === figures().numbers.rounds;
const debunksBy = (variant: string) =>
  when(asked("debunk"), (view) => own(view)?.handicap.debunk === variant);
const mayEndorse = ({ theories, seat }: View) =>
  theories.some(({ seals }) => seals.every((seal) => seal.seat !== seat));

/** In the round in which the space opens. */
function space(id: string): Tip {
  const opens = (view: View) =>
    view.round === figures().by_players[view.players.length]?.spaces[id]?.first_round;
  return { id, area: `space-${id}`, due: when(placing, opens) };
}

export const TIPS: Tip[] = [
  { id: "welcome", due: asked("keep") },
  { id: "favor", due: asked("keep") },
  { id: "lesson", link: "learn/lesson/", due: when(asked("keep"), () => !progress.read().lessonDone) },
  { id: "goal", area: "players", due: asked("keep") },
  { id: "herbalist", area: "hand", due: asked("discard") },

  { id: "order", area: "order", due: when(ordering, inRound(1)) },
  { id: "hand", area: "hand", due: when(ordering, inRound(1)) },
  { id: "scoring", due: when(ordering, lastRound) },

  { id: "conference", elsewhere: "conference", due: when(placing, atConference(0)) },
  { id: "last_conference", elsewhere: "conference", due: when(placing, atConference(-1)) },
  { id: "exhibition", area: "space-exhibit", due: when(placing, lastRound) },
  { id: "cubes", due: when(placing, inRound(1)) },
  { id: "new_round", due: when(placing, inRound(2)) },
  ...["forage", "transmute", "buy", "student", "drink", "sell", "publish", "debunk"].map(space),
  { id: "poisoned", due: when(placing, (view) => Boolean(own(view)?.hospital)) },
  { id: "paralyzed", due: when(placing, (view) => view.paralyzed.includes(view.seat ?? -1)) },
  {
    id: "new_artifacts",
    area: "space-buy",
    due: when(placing, (view) => view.round - 1 in figures().conferences),
  },
  { id: "unused", due: when(placing, (view) => view.round > 1) },

  { id: "row", area: "row", due: asked("forage") },
  { id: "transmuting", area: "hand", due: asked("transmute") },
  { id: "artifacts", area: "artifacts", due: asked("buy") },
  { id: "mixing", area: "hand", due: mixing },
  { id: "student_ill", due: when(asked("student"), (view) => view.student_ill) },
  { id: "notebook", elsewhere: "notebook", due: when(mixing, (view) => view.facts.length > 0) },
  { id: "resolving", due: when(asked("forage", "transmute", "buy", "student", "drink"), inRound(1)) },
  { id: "clue", due: ({ result }) => !!result?.potion && result.potion !== "neutral" },
  { id: "neutral", due: ({ result }) => result?.potion === "neutral" },

  { id: "aspect_debunk", due: debunksBy("apprentice") },
  { id: "mix_debunk", due: debunksBy("master") },

  { id: "bid", due: asked("bid") },
  { id: "guarantee", due: asked("offer") },
  { id: "sale", due: asked("offer", "sell_mix") },
  {
    id: "zones",
    elsewhere: "reputation",
    due: when(asked("bid", "offer", "debunk"), (view) => own(view)?.zone !== "red"),
  },
  {
    id: "low_zone",
    elsewhere: "reputation",
    due: when(asked("bid", "offer", "debunk"), (view) => own(view)?.zone === "red"),
  },

  { id: "publishing", due: publishing },
  { id: "stars", due: sealing },
  { id: "hedges", due: sealing },
  { id: "choosing_theory", due: publishing },
  {
    id: "endorsing",
    due: when(publishing, (view) => mayEndorse(view) && view.question?.extra !== "immediate_publication"),
  },
  { id: "grants", elsewhere: "grants", due: asked("publish", "grant") },
  { id: "top_alchemist", due: publishing },
  { id: "conflict", due: when(asked("publish", "debunk"), (view) => view.conflicts.length > 0) },

  { id: "exhibiting", due: asked("exhibit") },
  { id: "end", link: "learn/rules/", due: ({ view, result }) => view.is_over && !result },
];

/** The engine's figures, and those of this player at this table. */
export function tipParams({ view, result }: Moment): Params {
  const { numbers, conferences, star_points, base_prices, zones } = figures();
  const terms = conferences[view.round]?.[own(view)?.handicap.conference ?? ""] ?? [];
  return {
    ...numbers,
    potion: result?.potion,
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
