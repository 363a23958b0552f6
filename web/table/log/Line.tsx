import type { ComponentChildren } from "preact";
import {
  Alchemical,
  Artifact,
  Aspect,
  classes,
  Glyph,
  Ingredient,
  Potion,
  SeatMarker,
  t,
} from "../../shared";
import { type Happening, isPrivate } from "../wire";
import { seatOf, sentence, worthTelling } from "./sentences";
import "../styles/log.css";

const SIZE = 24;

/** The piece that a sentence is about. An alchemical has no name, so its picture is also spoken. */
function picture(event: Happening): ComponentChildren {
  switch (event.type) {
    case "mixed":
      return event.result.potion && <Potion id={event.result.potion} size={SIZE} silent />;
    case "offered":
    case "exhibit_announced":
    case "mix_answered":
      return <Potion id={event.potion} size={SIZE} silent />;
    case "published":
    case "endorsed":
      return <Alchemical id={event.alchemical} size={SIZE + 4} />;
    case "theory_fell":
      return <Alchemical id={event.theory.alchemical} highlight={event.theory.color} size={SIZE + 4} />;
    case "aspect_shown":
      return <Aspect id={event.aspect} silent />;
    case "took":
    case "you_saw":
      return <Ingredient id={event.ingredient} size={SIZE} silent />;
    case "bought":
      return <Artifact id={event.artifact} size={SIZE} silent />;
    default:
      return null;
  }
}

interface Props {
  events: readonly Happening[];
  names: readonly string[];
  /** Several seats' private lines are shown, so each says whose it is. */
  allEyes?: boolean;
}

export function Lines({ events, names, allEyes }: Props) {
  return worthTelling(events).map((event, place) => {
    const seat = seatOf(event);
    return (
      <p key={place} class={classes("log-line", isPrivate(event) && "log-private")} data-event={event.type}>
        <span class="log-mark">
          {isPrivate(event) ? (
            <span role="img" aria-label={t("log-only-you")} title={t("log-only-you")}>
              <Glyph name="lock" size={16} />
            </span>
          ) : (
            seat !== undefined && <SeatMarker seat={seat} size={16} silent />
          )}
        </span>
        <span class="log-words">
          {allEyes && isPrivate(event) && <b>{names[seat ?? -1]}: </b>}
          {sentence(event, names)}
        </span>
        {picture(event)}
      </p>
    );
  });
}
