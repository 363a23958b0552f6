import { classes, t } from "../shared";
import { type Game, trendOf } from "./career";
import { resultText, tenths } from "./words";

const SHOWN = 20;

/** A bar for each of the latest games. A narrow screen shows fewer. */
export function Trend({ games, measure }: { games: Game[]; measure: (game: Game) => number }) {
  const shown = games.slice(-SHOWN);
  const highest = Math.max(1, ...shown.map(measure));
  const trend = trendOf(games.map(measure));
  return (
    <>
      <ol class="bare-list record-bars">
        {shown.map((game) => (
          <li key={game.id} class={classes(game.won && "record-won")} title={resultText(game)}>
            {Math.round(measure(game))}
            <span class="visually-hidden">, {resultText(game)}</span>
            <i style={{ "--share": Math.max(0, measure(game)) / highest }} />
          </li>
        ))}
      </ol>
      {trend && (
        <p>
          {t("record-trend", { games: trend.games, now: tenths(trend.now), before: tenths(trend.before) })}
        </p>
      )}
    </>
  );
}
