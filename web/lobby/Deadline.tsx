import { useEffect, useState } from "preact/hooks";
import { nextDeadline, type Table, type TableInfo, timeLeft } from "../session";
import { classes, duration, list, t } from "../shared";

/** The time in epoch seconds, kept current while it `matters`. */
export function useNow(matters: boolean): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = matters ? setInterval(() => redraw({}), 1000) : undefined;
    return () => clearInterval(timer);
  }, [matters]);
  return Date.now() / 1000;
}

/** One line, for players and spectators alike. */
export function Deadline({ table }: { table: Table }) {
  const info = table.state.table;
  const next = nextDeadline(info, table.seats);
  const now = useNow(next !== null);
  if (!next || !info.patience) return null;
  const own = table.seats.length === 1 && next.seats[0] === table.seats[0];
  const names = list(next.seats.map((seat) => table.names[seat] ?? ""));
  const time = timeLeft(next.at, now);
  const pressing = own && next.at - now < info.patience / 4;
  return (
    <p role="timer" class={classes("friends-deadline", pressing && "friends-pressing")}>
      <span>{own ? t("friends-time-own") : t("friends-time-of", { names })}</span>{" "}
      <b>{info.standin && next.at > now ? t("friends-time-then-bot", { time }) : time}</b>
    </p>
  );
}

/** What the table has agreed about those who keep it waiting. */
export function TimeLimit({ table: { patience, standin } }: { table: TableInfo }) {
  if (patience === null) return null;
  const time = duration(patience);
  return (
    <p class="hint">{standin ? t("friends-standin-told", { time }) : t("friends-patience-told", { time })}</p>
  );
}
