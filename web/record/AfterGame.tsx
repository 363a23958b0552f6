import { useFetched } from "../api";
import { askSummaries, keysOf, type Table } from "../session";
import { LinkButton, siteUrl, t } from "../shared";
import { noteGames } from "./results";

/** Enters a finished game in the record, and leads there. */
export function AfterGame({ table: { id, seats, state } }: { table: Table }) {
  const isOwn = seats.length === 1;
  useFetched(isOwn ? [id] : null, async (signal) =>
    noteGames(await askSummaries([{ id, tokens: Object.values(keysOf(id).tokens) }], signal)),
  );
  const { origin } = state.table;
  if (!isOwn) return null;
  return origin?.kind === "daily" ? (
    <LinkButton href={siteUrl(`learn/daily/?date=${origin.date}`)}>{t("daily-at-table")}</LinkButton>
  ) : (
    <LinkButton href={siteUrl("record/")}>{t("record-title")}</LinkButton>
  );
}
