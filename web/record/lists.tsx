import { myTables } from "../session";
import { ago, capital, LinkButton, name, siteUrl, t, useStore } from "../shared";
import { type Game, opponentOf, sumUp, tallies } from "./career";
import { challenges } from "./challenges";
import { opponentName, playersText, resultText, reviewUrl } from "./words";

interface Props {
  games: Game[];
}

export function Opponents({ games }: Props) {
  return (
    <section class="panel stack">
      <h2>{t("record-opponents")}</h2>
      <table class="record-table">
        <thead>
          <tr>
            <th scope="col">{t("record-opponent")}</th>
            <th scope="col">{t("record-won")}</th>
            <th scope="col">{t("record-best")}</th>
          </tr>
        </thead>
        <tbody>
          {tallies(games).map((tally) => (
            <tr key={`${tally.players} ${tally.bot}`}>
              <th scope="row">
                {opponentName(tally)} <span class="hint">{playersText(tally)}</span>
              </th>
              <td>{t("record-won-of", { won: tally.won, played: tally.played })}</td>
              <td>{tally.best}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("record-opponents.text")}</p>
    </section>
  );
}

export function GameList({ title, games }: Props & { title: string }) {
  const known = useStore(myTables);
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <ol class="bare-list record-list">
        {games.map((game) => {
          const opponent = opponentOf(game);
          const facts = [
            opponentName(opponent),
            playersText(opponent),
            capital(name("variant", game.variant)),
          ];
          return (
            <li key={game.id}>
              <div>
                <strong>{resultText(game)}</strong>{" "}
                {game.apart && <span class="badge">{t(`record-apart-${game.apart}`)}</span>}
                <p class="hint">{[...facts, ago(game.at)].join("\u00a0· ")}</p>
              </div>
              {Object.hasOwn(known, game.id) && (
                <LinkButton href={reviewUrl(game)}>{t("record-review")}</LinkButton>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function CountedApart({ games }: Props) {
  const { solved } = useStore(challenges);
  const reasons = [...new Set(games.flatMap(({ apart }) => apart ?? []))];
  if (reasons.length + solved.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("record-apart")}</h2>
      <ul class="bare-list record-list">
        {reasons.map((reason) => (
          <li key={reason}>
            <div>
              <strong>{t(`record-apart-${reason}`)}</strong>
              <p class="hint">{t("record-tally", sumUp(games.filter(({ apart }) => apart === reason)))}</p>
            </div>
          </li>
        ))}
        {solved.length > 0 && (
          <li>
            <a href={siteUrl("learn/challenges/")}>{t("record-challenges")}</a>
            <b>{solved.length}</b>
          </li>
        )}
      </ul>
    </section>
  );
}
