import { useFetched } from "../api";
import { ErrorNotice, mount, Shell, t, useAction, useStore } from "../shared";
import { counted, gamesOf, LATELY, suggest, sumUp } from "./career";
import { gather } from "./gathering";
import { CountedApart, GameList, Opponents } from "./lists";
import { Mistakes } from "./Mistakes";
import { NextOpponent } from "./NextOpponent";
import { results } from "./results";
import { Trend } from "./Trend";
import "./record.css";

const BEST_SHOWN = 3;

function RecordPage() {
  // The record is shown at once, with or without a server.
  useFetched([], gather);
  const starting = useAction();
  const all = gamesOf(useStore(results));
  const games = counted(all);
  const suggestion = suggest(games);
  const best = games.toSorted((one, other) => other.score - one.score).slice(0, BEST_SHOWN);
  return (
    <Shell title={t("record-title")} section="record">
      <div class="stack record">
        <h1>{t("record-title")}</h1>
        {all.length === 0 && <p>{t("record-empty")}</p>}
        {games.length > 0 && <p>{t("record-tally", sumUp(games))}</p>}
        <section class="panel record-next">
          <div>
            <h2>{t("record-next")}</h2>
            <p>{t(`record-why-${suggestion.why}`)}</p>
          </div>
          <NextOpponent primary {...{ suggestion, starting }} />
        </section>
        <ErrorNotice error={starting.error} />
        <div class="record-panels">
          {games.length > 0 && (
            <section class="panel stack">
              <h2>{t("record-scores")}</h2>
              <p class="hint">{t("record-scores.text")}</p>
              <Trend games={games} measure={({ score }) => score} />
            </section>
          )}
          {all.length > 0 && <Mistakes all={all} />}
          {games.length > 0 && <Opponents games={games} />}
          {games.length > 1 && <GameList title={t("record-best-scores")} games={best} />}
          {all.length > 0 && <GameList title={t("record-latest")} games={all.slice(-LATELY).reverse()} />}
          <CountedApart games={all} />
        </div>
        <p class="hint">{t("record-kept")}</p>
      </div>
    </Shell>
  );
}

mount(RecordPage);
