import { Button, flash, language, t } from "../../shared";
import { deleteGame, type Game, notebookOf, otherPhones, resumeGame } from "../game";
import { phoneNames } from "../names";
import { back } from "../route";

function Line({ game, running }: { game: Game; running: boolean }) {
  const { code, entries } = game;
  const date = new Date(game.startedAt).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const finished = entries.some(({ kind }) => kind === "answers");
  const state = running ? t("reader-game-running") : finished && t("reader-game-finished");
  const details = [
    t("reader-earlier-game", { date, count: entries.length }),
    t(`reader-variant-${game.variant}`),
    phoneNames(game, otherPhones(game)),
    notebookOf(game)?.name,
  ];
  function resume() {
    resumeGame(game);
    back();
  }
  function remove() {
    const undo = deleteGame(game);
    flash(t("reader-game-deleted", { code, count: entries.length }), { undo });
  }
  return (
    <li class="reader-line">
      <Button class="reader-game" onClick={resume}>
        <span>{[t("reader-game", { code }), state].filter(Boolean).join(" · ")}</span>
        <span class="hint">{details.filter(Boolean).join(" · ")}</span>
      </Button>
      {!running && (
        <Button kind="quiet" glyph="trash" label={t("reader-game-delete", { code })} onClick={remove} />
      )}
    </li>
  );
}

/** Every game that this phone holds, the running one first. */
export function GameList({ games }: { games: Game[] }) {
  return (
    <section class="panel stack">
      <h2>{t("reader-earlier")}</h2>
      <ul class="stack bare-list">
        {games.map((game, place) => (
          <Line key={game.id} game={game} running={place === 0} />
        ))}
      </ul>
    </section>
  );
}
