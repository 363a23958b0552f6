import { type Day, dayText, type Game, resultText } from "../../record";
import { t } from "../../shared";

export interface DayResult {
  date: string;
  deal?: Game;
  solved?: Day["solved"];
  streak: number;
}

/** Scores and counts only: no ingredient, alchemical or card. */
export function shareText({ date, deal, solved, streak }: DayResult, siteAddress?: string | null): string {
  const result = deal && resultText(deal) + (deal.apart ? ` (${t(`record-apart-${deal.apart}`)})` : "");
  const marks = solved && `${"💡".repeat(solved.hints)}${"❌".repeat(solved.wrong)}✅`;
  return [
    `⚗️ ${t("daily-share-title", { date: dayText(date) })}`,
    result && t("daily-share-deal", { result }),
    solved && t("daily-share-puzzle", { level: t(`puzzle-level-${solved.difficulty}`), marks }),
    streak > 1 && `🔥 ${t("daily-streak", { days: streak })}`,
    siteAddress && `${siteAddress}learn/daily/`,
  ]
    .filter(Boolean)
    .join("\n");
}
