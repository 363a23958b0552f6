import { duration, language, t } from "../shared";
import type { TableInfo } from "./wire";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Whose time runs out first, and when. The `own` seats go before the others. */
export function nextDeadline({ seats }: TableInfo, own: readonly number[]) {
  const running = seats.flatMap(({ deadline }, seat) => (deadline ? [{ seat, deadline }] : []));
  const mine = running.filter(({ seat }) => own.includes(seat));
  const told = mine.length > 0 ? mine : running;
  if (told.length === 0) return null;
  const at = Math.min(...told.map(({ deadline }) => deadline));
  return { at, seats: told.filter(({ deadline }) => deadline === at).map(({ seat }) => seat) };
}

/** "until Mon 15:30", or in the last hour "9 minutes left". Times are in epoch seconds. */
export function timeLeft(deadline: number, now: number): string {
  const left = Math.ceil(deadline - now);
  if (left <= 0) return t("friends-time-up");
  if (left <= HOUR) {
    return t("friends-time-left", {
      time: duration(left < MINUTE ? left : Math.ceil(left / MINUTE) * MINUTE),
    });
  }
  const day =
    left < 6 * DAY ? ({ weekday: "short" } as const) : ({ day: "numeric", month: "short" } as const);
  const moment = new Date(deadline * 1000).toLocaleString(language(), {
    ...day,
    hour: "numeric",
    minute: "2-digit",
  });
  return t("friends-time-until", { moment });
}
