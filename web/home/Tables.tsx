import { useState } from "preact/hooks";
import { dayText } from "../record";
import { nextDeadline, seatNames, type TableInfo, tablePath, timeLeft } from "../session";
import { ago, Button, capital, classes, list, name, SeatMarker, siteUrl, t } from "../shared";
import { Forget } from "./Forget";
import type { Listed } from "./useSummaries";

function standing(summary: Listed, table: TableInfo, names: string[]): string {
  const named = (seats?: number[] | null) => ({
    names: list((seats ?? []).map((seat) => names[seat] ?? "")),
    count: seats?.length ?? 0,
  });
  if (table.status === "lobby") return t("friends-lobby-title");
  if (table.status === "over") return t("home-won", named(summary.winners));
  return summary.your_turn ? t("friends-your-turn") : t("home-to-move", named(summary.to_act));
}

function originText({ origin }: TableInfo): string | null {
  if (origin?.kind === "challenge") return t("challenges-listed", { title: t(`challenge-${origin.name}`) });
  if (origin?.kind !== "daily") return null;
  return t("daily-listed", { date: dayText(origin.date, { day: "numeric", month: "long" }) });
}

function TableLink({ summary }: { summary: Listed }) {
  const { table, problem } = summary;
  if (problem) return <p>{t("home-gone")}</p>;
  if (!table) {
    return (
      <a href={siteUrl(tablePath(summary.id))}>
        <strong>{t("home-unheard")}</strong>
      </a>
    );
  }
  const names = seatNames(table.seats);
  const next = nextDeadline(table, summary.seats ?? []);
  const facts = [
    table.status === "playing" && t("friends-round", { round: summary.round }),
    originText(table) ?? capital(name("variant", table.variant)),
    ago(summary.moved_at ?? table.created_at),
  ];
  return (
    <a href={siteUrl(tablePath(summary.id))}>
      {table.title && <bdi class="home-title">{table.title}</bdi>}
      <strong class={summary.your_turn ? "badge" : undefined}>{standing(summary, table, names)}</strong>
      {next && <span>{t("friends-time-listed", { time: timeLeft(next.at, Date.now() / 1000) })}</span>}
      {table.rematch && <span>{t("friends-rematch-waiting")}</span>}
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

function TableList({ summaries }: { summaries: Listed[] }) {
  const [leaving, setLeaving] = useState<Listed | null>(null);
  return (
    <>
      <ul class="bare-list home-tables">
        {summaries.map((summary) => (
          <li key={summary.id} class={classes("panel", summary.your_turn && "home-your-turn")}>
            <TableLink summary={summary} />
            <Button kind="quiet" glyph="trash" label={t("home-forget")} onClick={() => setLeaving(summary)} />
          </li>
        ))}
      </ul>
      {leaving && (
        <Forget
          id={leaving.id}
          names={seatNames(leaving.table?.seats ?? [])}
          onClose={() => setLeaving(null)}
        />
      )}
    </>
  );
}

/** The games to resume, those that wait for this player first; the finished ones are folded away. */
export function Tables({ summaries, stale }: { summaries: Listed[]; stale: boolean }) {
  const sorted = summaries.toSorted(
    (a, b) => Number(!!b.your_turn) - Number(!!a.your_turn) || (b.moved_at ?? 0) - (a.moved_at ?? 0),
  );
  // A rematch that this device has not opened yet is a game to resume too.
  const isLive = ({ table, problem }: Listed) =>
    !problem &&
    (table?.status !== "over" || (table.rematch && !summaries.some(({ id }) => id === table.rematch)));
  const [live, past] = [sorted.filter(isLive), sorted.filter((summary) => !isLive(summary))];
  if (sorted.length === 0) return null;
  return (
    <section class="stack">
      {live.length > 0 && <h2>{t("home-resume")}</h2>}
      {stale && <p class="hint">{t("home-stale")}</p>}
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
