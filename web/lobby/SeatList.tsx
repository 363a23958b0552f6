import type { ComponentChildren } from "preact";
import { botName, type TableInfo, type Visit } from "../session";
import { SeatMarker, t } from "../shared";
import { CharacterLine } from "./CharacterLine";

/** How a seat's rules differ from the table's, and its notebook help. */
function seatTerms({ help, handicap, bot }: TableInfo["seats"][number], variant: string): string {
  const differences = Object.entries(handicap)
    .filter(([, rule]) => rule && rule !== variant)
    .map(([part, rule]) => t(`friends-differs-${part}`, { variant: rule }));
  const kind = bot
    ? t("friends-played-by", { bot: botName(bot) })
    : t("friends-has-help", { level: t(`notebook-level-${help}`) });
  return [kind, ...differences].join(" · ");
}

/** Who sits where, and on what terms. */
export function SeatList({ visit, action }: { visit: Visit; action?: (seat: number) => ComponentChildren }) {
  const { seats, variant } = visit.state.table;
  return (
    <ol class="bare-list friends-seats" aria-live="polite">
      {seats.map((seat, number) => (
        <li key={number} class={seat.open ? "friends-vacant" : undefined}>
          <SeatMarker seat={number} size={34} />
          <div>
            <bdi>
              {seat.kept_for
                ? t("friends-kept", { name: seat.kept_for })
                : seat.open
                  ? t("friends-open-seat")
                  : visit.names[number]}
            </bdi>
            <p class="hint">{seatTerms(seat, variant)}</p>
          </div>
          {seat.standin && (
            <span class="badge">{t("friends-played-by", { bot: botName(seat.standin) })}</span>
          )}
          {action?.(number)}
          <CharacterLine seat={seat} />
        </li>
      ))}
    </ol>
  );
}
