import flame from "virtual:icon/flame";
import type { ComponentChildren } from "preact";
import { api, keepPythonInReserve, useFetched } from "../../api";
import {
  days,
  daysAfter,
  dayText,
  gamesOf,
  gather,
  noteDay,
  results,
  resultText,
  startDeal,
  today,
  useStreak,
  useToday,
} from "../../record";
import { Button, ErrorNotice, Glyph, Icon, Loading, mount, Notice, Shell, t, useAction } from "../../shared";
import { Solving } from "../puzzles/Solving";
import { ShareResult } from "./ShareResult";
import "../learn.css";
import "./daily.css";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

/** Today, or the day in the address if it was begun. It stays past midnight, so that no work vanishes. */
function openedDay(): string {
  const asked = new URLSearchParams(location.search).get("date") ?? "";
  const isBegun =
    Object.hasOwn(days.read(), asked) || gamesOf(results.read()).some(({ daily }) => daily === asked);
  return isBegun ? asked : today();
}

const date = openedDay();

function Streak({ now }: { now: string }) {
  const { current, longest, done } = useStreak(now);
  return (
    <section class="panel stack">
      <h2 class="daily-streak">
        <Icon path={flame} size={28} />
        {current > 0 ? t("daily-streak", { days: current }) : t("daily-no-streak")}
        {longest > current && <span class="badge">{t("daily-longest", { days: longest })}</span>}
      </h2>
      <ol class="bare-list daily-week" aria-label={t("daily-week")}>
        {WEEK.map((count) => daysAfter(now, count)).map((day) => (
          <li key={day} data-done={done.has(day)} aria-current={day === now ? "date" : undefined}>
            <i>{done.has(day) && <Glyph name="check" />}</i>
            {dayText(day, { weekday: "short" })}
            <span class="visually-hidden">: {t(done.has(day) ? "daily-day-done" : "daily-day-open")}</span>
          </li>
        ))}
      </ol>
      <p class="hint">{t("daily-rule")}</p>
    </section>
  );
}

function Deal({ share }: { share: ComponentChildren }) {
  const { deal, day } = useStreak(date);
  const { run, busy, error } = useAction();
  return (
    <section class="panel stack daily-deal">
      <h2>{t("daily-deal")}</h2>
      {deal ? (
        <p class="daily-result">
          <strong>{resultText(deal)}</strong>{" "}
          {deal.apart && <span class="badge">{t(`record-apart-${deal.apart}`)}</span>}
        </p>
      ) : (
        <p>{t("daily-deal.text")}</p>
      )}
      <div class="row">
        {deal && share}
        <Button
          kind={deal ? "plain" : "primary"}
          glyph="play"
          data-start="daily"
          aria-disabled={busy}
          onClick={() => run(() => startDeal(date, Boolean(deal)))}
        >
          {t(deal ? "daily-deal.again" : day.deal ? "daily-deal.resume" : "daily-deal.start")}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </section>
  );
}

async function fetchPuzzle(signal: AbortSignal) {
  const code = days.read()[date]?.puzzle;
  if (code) return api.get("/api/puzzles/{code}", { path: { code }, signal });
  const puzzle = await api.get("/api/puzzles/daily/{date}", { path: { date }, signal });
  noteDay(date, { puzzle: puzzle.code });
  return puzzle;
}

function Daily() {
  const now = useToday();
  const { value: puzzle, error, setback } = useFetched([], fetchPuzzle);
  useFetched([], gather);
  const { deal, day, current } = useStreak(date);
  const share = <ShareResult result={{ date, deal, solved: day.solved, streak: current }} />;
  return (
    <Shell title={t("daily-title")} section="learn">
      <div class="stack learn-hub">
        <div>
          <h1>{t("daily-title")}</h1>
          <p class="learn-lead">{dayText(date, { dateStyle: "full" })}</p>
        </div>
        {now !== date && (
          <Notice>
            {t("daily-new-day")} <a href="./">{t("daily-new-day.open")}</a>
          </Notice>
        )}
        <div class="daily-top">
          <Deal share={share} />
          <Streak now={now} />
        </div>
        <h2>
          {t("daily-puzzle")} {puzzle && <span class="badge">{t(`puzzle-level-${puzzle.difficulty}`)}</span>}
        </h2>
        <ErrorNotice error={error ?? setback} />
        {puzzle ? <Solving puzzle={puzzle} afterwards={share} /> : !error && <Loading />}
      </div>
    </Shell>
  );
}

keepPythonInReserve();
mount(Daily);
