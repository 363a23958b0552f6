import { botName } from "../session";
import { language, siteUrl, t } from "../shared";
import type { Game, Opponent } from "./career";

export const resultText = ({ won, score, against }: Game) => t("record-result", { won, score, against });

export const reviewUrl = ({ id }: Game) => siteUrl(`replay/?id=${id}#tab=review`);

export const opponentName = ({ bot }: Opponent) => (bot ? botName(bot) : t("record-people"));

export const playersText = ({ players }: Opponent) => t("record-players", { players });

export const tenths = (value: number) => value.toLocaleString(language(), { maximumFractionDigits: 1 });

/** For a day such as 2026-03-01, which is the same day in any time zone. */
export function dayText(date: string, form: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return new Date(date).toLocaleDateString(language(), { ...form, timeZone: "UTC" });
}
