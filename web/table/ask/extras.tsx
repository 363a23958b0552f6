import { about } from "../../rules";
import { hasMessage, name, t } from "../../shared";
import { Gains } from "../Amounts";
import { ResultToken } from "../board/PlayerBoard";
import { Spot } from "../Spot";
import { type Asking, answer, choicesOf, isRefusal, type Prompt, pickedAmong, pickingMove } from "./asking";

/** Any question that an artifact brings. Its own texts are optional: the card's name and text will do. */
export function artifactQuestion(ask: Asking): Prompt {
  const { kind, extra, mixer } = ask.question;
  const ways = ask.options.filter((option) => !isRefusal(option));
  const params = { name: ask.names[mixer ?? -1], ingredient: ask.hand.returned };
  const mixed = ask.view.players[mixer ?? -1]?.results.at(-1);
  const only = ways.length === 1 ? ways[0] : undefined;
  return {
    title: hasMessage(`table-ask-${kind}`) ? t(`table-ask-${kind}`, params) : name("artifact", extra ?? kind),
    hint: extra ? about(`artifact-${extra}`) : undefined,
    choices: only ? {} : choicesOf(ways, (option) => [option.move, pickingMove(ask, option)]),
    body: only ? (
      <>
        {mixed && <ResultToken result={mixed} />}
        <Gains effect={only.effect} />
      </>
    ) : (
      <div class="prompt-pieces prompt-four">
        {ways.map(({ move, effect }) => (
          <Spot key={move} piece={move} class="prompt-tile">
            <Gains effect={effect} otherwise={move} />
          </Spot>
        ))}
      </div>
    ),
    moves: answer(only ?? pickedAmong(ask, ways)),
    confirm: t(hasMessage(`table-do-${kind}`) ? `table-do-${kind}` : "table-do-use"),
  };
}
