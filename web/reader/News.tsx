import { Button, Notice, t, useStore } from "../shared";
import { dismiss, type Game, memory, type News, notebookOf, strike } from "./game";
import { phoneName } from "./names";
import "./news.css";

function words(game: Game, { kind, id }: News): string {
  const phone = game.phones.find((each) => each.id === id);
  if (phone) return t("reader-news-left", { name: phoneName(game, phone), code: game.code });
  const place = game.entries.findIndex((each) => each.id === id);
  const entry = game.entries[place];
  if (!entry) return "";
  return t(`reader-news-${kind}`, {
    number: place + 1,
    action: t(`reader-kind-${entry.kind}`),
    noted: id in (notebookOf(game)?.delivered ?? {}),
  });
}

/** What the other phones did that concerns this one. It stays in sight, one at a time, until it is answered. */
export function ReaderNews() {
  const [game] = useStore(memory).games;
  const news = game?.news.find((each) => words(game, each));
  if (!game || !news) return null;
  return (
    <div class="reader-news">
      <Notice key={news.id} kind="warning">
        <p>{words(game, news)}</p>
        <div class="reader-news-answers">
          {news.kind === "struck" && (
            <Button glyph="undo" onClick={() => strike(game.id, news.id, false)}>
              {t("reader-news-restore")}
            </Button>
          )}
          <Button onClick={() => dismiss(game.id, news)}>{t("reader-news-seen")}</Button>
        </div>
      </Notice>
    </div>
  );
}
