// Each event has the message `log-TYPE`, which gets the event's own fields and the player's name.
import { botName } from "../../session";
import { list, name, type Params, signed, t } from "../../shared";
import type { EventOf, Happening } from "../wire";

type Names = readonly string[];

const named = (kind: string, ids: readonly string[], grammaticalCase?: string) =>
  list(ids.map((id) => name(kind, id, grammaticalCase)));

function reasons({ reasons }: EventOf<"gold_changed" | "reputation_changed">): string {
  const parts = reasons.map(({ cause, name, amount }) => {
    const why = t(`log-cause-${cause}`, { name });
    return reasons.length > 1 ? `${why} ${signed(amount)}` : why;
  });
  return parts.join(", ");
}

/** What a message needs beyond the event's plain fields. */
function details(event: Happening, names: Names): Params {
  switch (event.type) {
    case "round_started":
      return { name: names[event.first], adventurer: event.adventurer ?? "none" };
    case "you_drew": {
      const favors = event.favors.map((favor) => name("favor", favor, "acc"));
      return {
        cards: list([...event.ingredients.map((card) => name("ingredient", card, "acc")), ...favors]),
      };
    }
    case "favor_played":
      return { space: event.space ?? "none" };
    case "row_cleared":
      return { cards: named("ingredient", event.ingredients) };
    case "gold_changed":
    case "reputation_changed": {
      const way = event.amount > 0 ? "gain" : event.amount < 0 ? "loss" : "none";
      return { way, count: Math.abs(event.amount), reasons: reasons(event) };
    }
    case "bids_opened":
      return { bids: event.bids.map((bid) => t("log-bid", { ...bid, name: names[bid.seat] })).join("; ") };
    case "mixed":
      return { ...event.result, space: event.result.space ?? "none" };
    case "you_saw":
      return { mixer: names[event.mixer] };
    case "aspect_shown":
      return { color: event.aspect.slice(0, -1), sign: event.aspect.slice(-1) };
    case "theory_fell": {
      const { ingredient, color, seals } = event.theory;
      const shown = seals.map(({ seat, kind }) =>
        t("piece-owned", { piece: name("seal", kind), owner: names[seat] }),
      );
      return { ingredient, color, seals: list(shown) };
    }
    case "conference_held":
      return { seals: event.seals.map((count, seat) => `${names[seat]} ${count}`).join(", ") };
    case "artifacts_left":
      return { artifacts: named("artifact", event.artifacts) };
    case "game_ended":
      return { count: event.winners.length, winners: list(event.winners.map((seat) => names[seat] ?? "")) };
    case "handed_over":
      return { bot: botName(event.bot) };
    default:
      return {};
  }
}

export function seatOf(event: Happening): number | undefined {
  return "seat" in event ? event.seat : undefined;
}

export function sentence(event: Happening, names: Names): string {
  const plain = Object.fromEntries(Object.entries(event).filter(([, value]) => typeof value !== "object"));
  return t(`log-${event.type}`, { ...plain, name: names[seatOf(event) ?? -1], ...details(event, names) });
}

const TOLD_BETTER_BY: Record<string, string> = {
  drew: "you_drew",
  discarded: "you_discarded",
  sealed_choice: "you_kept",
};

/** Leaves out a public event where the private one after it says the same and more. */
export function worthTelling(events: readonly Happening[]): Happening[] {
  return events.filter((event, place) => {
    const better = TOLD_BETTER_BY[event.type];
    return !better || events[place + 1]?.type !== better;
  });
}
