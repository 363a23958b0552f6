import { list, t } from "../../shared";
import { eventOf, type Happening } from "../wire";
import type { Entry } from "./entries";
import { seatOf, sentence } from "./sentences";

type Names = readonly string[];

function named(events: readonly Happening[], names: Names) {
  return { count: events.length, names: list(events.map((event) => names[seatOf(event) ?? -1] ?? "")) };
}

function action({ head, events }: Entry, names: Names): string {
  const name = names[seatOf(head) ?? -1];
  const [offer, sale] = [eventOf(events, "offered"), eventOf(events, "sale_settled")];
  if (offer && sale) {
    const quality = eventOf(events, "mixed")?.result.quality;
    return t("log-entry-sale", { name, potion: offer.potion, paid: sale.paid, quality });
  }
  const [exhibit, shown] = [eventOf(events, "exhibited"), eventOf(events, "mixed")?.result.potion];
  if (exhibit && !exhibit.success) return t("log-entry-miss", { name, potion: exhibit.potion, shown });
  const fallen = events.filter(({ type }) => type === "theory_fell");
  return [head, ...fallen].map((event) => sentence(event, names)).join(" ");
}

/** An entry in one sentence. What it cost and brought is drawn beside that. */
export function headline(entry: Entry, names: Names): string {
  const { part, head, events } = entry;
  const sealed = events.filter(({ type }) => type === "sealed_choice");
  switch (part) {
    case "favors":
      return t("log-entry-favors", named(sealed, names));
    case "cubes": {
      const idle = eventOf(events, "declared")?.spaces.length === 0;
      return t("log-entry-cubes", { name: names[seatOf(head) ?? -1], idle });
    }
    case "bids": {
      const sellers = eventOf(events, "bids_opened")?.bids.map(({ seat }) => names[seat]);
      return sellers
        ? t("log-entry-sellers", { names: sellers.join(", ") })
        : t("log-entry-bids", named(sealed, names));
    }
    case "awards": {
      const top = events.filter(({ type }) => type === "reputation_changed");
      const thrifty = events.filter(({ type }) => type === "cubes_unused");
      return [
        top.length > 0 ? t("log-entry-top", named(top, names)) : "",
        thrifty.length > 0 ? t("log-entry-unused", named(thrifty, names)) : "",
      ]
        .join(" ")
        .trim();
    }
    default:
      return action(entry, names);
  }
}
