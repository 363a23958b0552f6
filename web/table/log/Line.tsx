import { classes, Glyph, SeatMarker, t } from "../../shared";
import { showing } from "../happenings";
import { type Happening, isPrivate } from "../wire";
import { seatOf, sentence, worthTelling } from "./sentences";
import "../styles/log.css";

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
        {showing(event).picture?.(event)}
      </p>
    );
  });
}
