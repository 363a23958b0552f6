import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, Favor, Glyph, Ingredient, Seal, SeatMarker, Space, t } from "../../shared";
import { Count, Gains } from "../Amounts";
import { showing } from "../happenings";
import { eventOf, type Happening } from "../wire";
import { balances, type Entry } from "./entries";
import { headline } from "./headlines";
import { Lines } from "./Line";
import { seatOf, worthTelling } from "./sentences";

const SIZE = 22;

const cards = (ingredients: readonly string[], favors: readonly string[] = []) => [
  ...ingredients.map((id, nth) => <Ingredient key={nth} id={id} size={SIZE} />),
  ...favors.map((id, nth) => <Favor key={`${id} ${nth}`} id={id} size={SIZE} />),
];

/** The pieces that an event put to use or brought. */
function piecesOf(event: Happening) {
  switch (event.type) {
    case "placed":
      return <Space id={event.space} size={SIZE} />;
    case "favor_played":
    case "you_kept":
      return cards([], [event.favor]);
    case "drew":
      return (["ingredients", "favors"] as const).map(
        (of) => event[of] > 0 && <Count key={of} of={of} count={event[of]} />,
      );
    case "you_drew":
      return cards(event.ingredients, event.favors);
    case "you_mixed":
      return cards([event.first, event.second]);
    case "you_saw":
      return cards([event.ingredient]);
    case "you_sealed":
      return <Seal seat={event.seat} kind={event.kind} size={SIZE} />;
    case "you_planned":
      return <small class="log-planned">{t("plan-mark")}</small>;
    default:
      return null;
  }
}

interface Props {
  entry: Entry;
  names: readonly string[];
  fresh: boolean;
  allEyes?: boolean;
}

/** One action with its costs and results. A tap unfolds its events, each in a sentence. */
export function EntryLine({ entry, names, fresh, allEyes }: Props) {
  const [unfolded, unfold] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  // The log grows upward, which may push the entry out of sight.
  useLayoutEffect(() => void (unfolded && element.current?.scrollIntoView({ block: "nearest" })), [unfolded]);
  const { head, part, events, undone } = entry;
  const everyone = part === "favors" || part === "bids" || part === "awards";
  const actor = everyone ? undefined : seatOf(head);
  const subject = eventOf(events, "offered") ?? head;
  const hasMore = events.length > 1;
  const line = (
    <>
      <span class="log-mark">{actor !== undefined && <SeatMarker seat={actor} size={16} silent />}</span>
      <span class="log-gist">
        <span class="log-words">{headline(entry, names)}</span>
        <span class="log-pieces">
          {part !== "awards" && worthTelling(events).map(piecesOf)}
          {showing(subject).picture?.(subject)}
          {balances(entry).map(({ seat, gold, reputation }) => (
            <span key={seat} class="log-balance">
              {seat !== actor && <SeatMarker seat={seat} owner={names[seat]} size={16} />}
              <Gains effect={{ gold, reputation, ingredients: 0, favors: 0 }} />
            </span>
          ))}
        </span>
      </span>
    </>
  );
  return (
    <div ref={element} class={classes("log-step", fresh && "log-fresh", undone && "log-undone")}>
      {undone && <span class="visually-hidden">{t("log-taken-back")}</span>}
      {hasMore ? (
        <button
          type="button"
          class="log-line log-entry"
          data-event={head.type}
          aria-expanded={unfolded}
          onClick={() => unfold(!unfolded)}
        >
          {line}
          <Glyph name={unfolded ? "up" : "down"} size={14} />
        </button>
      ) : (
        <p class="log-line log-entry" data-event={head.type}>
          {line}
        </p>
      )}
      {unfolded && (
        <div class="log-details">
          <Lines events={events} names={names} allEyes={allEyes} />
        </div>
      )}
    </div>
  );
}
