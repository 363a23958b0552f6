import { Button, capital, classes, Ingredient, language, name, t } from "../../shared";
import { answersSeen, type Game, inPublic, isAloud, type SharedEntry, strike } from "../game";
import { useSecret } from "../locking";
import { isQuestion } from "../questions";
import { OutcomePicture, outcomeWords, questionWords } from "./outcome";
import { SharingTrouble } from "./Phones";
import { Screen } from "./Screen";

function Line({ game, entry, number }: { game: Game; entry: SharedEntry; number: number }) {
  const { kind, struck } = entry;
  const time = new Date(entry.at).toLocaleTimeString(language(), { timeStyle: "short" });
  const title = t(`reader-kind-${kind}`);
  const words = outcomeWords(entry);
  return (
    <li class={classes("panel", struck && "reader-struck")}>
      <div class="reader-picture">
        <OutcomePicture entry={entry} size={44} />
      </div>
      <div>
        <p class="hint">{[`#${number}`, words && title, time, entry.who].filter(Boolean).join(" · ")}</p>
        {questionWords(entry) && <p class="reader-strikable">{questionWords(entry)}</p>}
        <b class="reader-strikable">{words || title}</b>
        {struck && <span class="visually-hidden">{t("reader-struck")}</span>}
        {!isAloud(entry) &&
          entry.cards?.map((card) => (
            <p key={card} class="reader-line reader-strikable">
              <Ingredient id={card} size={26} silent />
              {capital(name("ingredient", card))}
            </p>
          ))}
      </div>
      {isQuestion(kind) && (
        <Button
          kind="quiet"
          glyph={struck ? "undo" : "trash"}
          label={t(struck ? "reader-restore" : "reader-strike", { number })}
          onClick={() => strike(game.id, entry.id, !struck)}
        />
      )}
    </li>
  );
}

export function History({ game }: { game: Game }) {
  const [uncovered, setUncovered] = useSecret(false, true);
  const open = answersSeen(game) && uncovered;
  const lines = game.entries.map((entry, place) => (
    <Line key={entry.id} game={game} entry={open ? entry : inPublic(entry)} number={place + 1} />
  ));
  return (
    <Screen title={t("reader-tool-history")}>
      <p>
        {t(
          lines.length === 0
            ? "reader-history-empty"
            : open
              ? "reader-history-open"
              : "reader-history-public",
        )}
      </p>
      {answersSeen(game) && !open && (
        <Button glyph="eye" onClick={() => setUncovered(true)}>
          {t("reader-history-uncover")}
        </Button>
      )}
      <SharingTrouble />
      <ol class="reader-history stack bare-list">{lines.reverse()}</ol>
    </Screen>
  );
}
