import { useState } from "preact/hooks";
import { forgetTable, seatNames, type TableInfo, type TableSummary, tablePath } from "../session";
import { ago, Button, Confirm, capital, classes, list, name, SeatMarker, siteUrl, t } from "../shared";

function standing(summary: TableSummary, table: TableInfo, names: string[]): string {
  const named = (seats?: number[] | null) => ({
    names: list((seats ?? []).map((seat) => names[seat] ?? "")),
    count: seats?.length ?? 0,
  });
  if (table.status === "lobby") return t("friends-lobby-title");
  if (table.status === "over")
    return table.rematch ? t("friends-rematch-waiting") : t("home-won", named(summary.winners));
  return summary.your_turn ? t("friends-your-turn") : t("home-to-move", named(summary.to_act));
}

function TableLink({ summary, table }: { summary: TableSummary; table: TableInfo }) {
  const names = seatNames(table.seats);
  const facts = [
    table.status === "playing" && t("friends-round", { round: summary.round }),
    capital(name("variant", table.variant)),
    ago(summary.moved_at ?? table.created_at),
  ];
  return (
    <a href={siteUrl(tablePath(summary.id))}>
      <strong class={summary.your_turn ? "badge" : undefined}>{standing(summary, table, names)}</strong>
      <span class="home-players">
        {names.map((player, seat) => (
          <span key={seat}>
            <SeatMarker seat={seat} size={20} silent />
            <bdi>{player}</bdi>
            {summary.scores && <b>{summary.scores[seat]}</b>}
          </span>
        ))}
      </span>
      <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
    </a>
  );
}

function TableList({ summaries }: { summaries: TableSummary[] }) {
  const [leaving, setLeaving] = useState<string | null>(null);
  function forget(id: string) {
    forgetTable(id);
    setLeaving(null);
  }
  return (
    <>
      <ul class="bare-list home-tables">
        {summaries.map((summary) => (
          <li key={summary.id} class={classes("panel", summary.your_turn && "home-your-turn")}>
            {summary.table ? <TableLink summary={summary} table={summary.table} /> : <p>{t("home-gone")}</p>}
            <Button
              kind="quiet"
              glyph="trash"
              label={t("home-forget")}
              onClick={() => setLeaving(summary.id)}
            />
          </li>
        ))}
      </ul>
      {leaving && (
        <Confirm
          title={t("home-forget-title")}
          confirm={t("home-forget")}
          danger
          onConfirm={() => forget(leaving)}
          onClose={() => setLeaving(null)}
        >
          <p>{t("home-forget-about")}</p>
        </Confirm>
      )}
    </>
  );
}

/** The games to resume, those that wait for this player first; the finished ones are folded away. */
export function Tables({ summaries }: { summaries: TableSummary[] }) {
  const sorted = summaries.toSorted(
    (a, b) => Number(b.your_turn) - Number(a.your_turn) || (b.moved_at ?? 0) - (a.moved_at ?? 0),
  );
  // A rematch that this device has not opened yet is a game to resume too.
  const isLive = ({ table }: TableSummary) =>
    table &&
    (table.status !== "over" || (table.rematch && !summaries.some(({ id }) => id === table.rematch)));
  const [live, past] = [sorted.filter(isLive), sorted.filter((summary) => !isLive(summary))];
  if (sorted.length === 0) return null;
  return (
    <section class="stack">
      {live.length > 0 && <h2>{t("home-resume")}</h2>}
      {live.length > 0 && <TableList summaries={live} />}
      {past.length > 0 && (
        <details>
          <summary>{t("home-past", { count: past.length })}</summary>
          <TableList summaries={past} />
        </details>
      )}
    </section>
  );
}
