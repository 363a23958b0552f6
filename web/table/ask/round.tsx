// The questions that open a game and a round.

import { about, figures } from "../../rules";
import { Cube, t } from "../../shared";
import { Gains } from "../Amounts";
import { type Choices, Spot } from "../Spot";
import { copies, times } from "../wire";
import { type Asking, answer, choicesOf, optionFor, type Prompt, picking } from "./asking";
import { FavorFace, FavorToggles, Summary } from "./parts";

export function keep(ask: Asking): Prompt {
  const favors = [...new Set(ask.hand.favors)];
  return {
    title: t("table-ask-keep"),
    hint: t("table-hint-keep"),
    choices: choicesOf(favors, (favor) => [`favor ${favor}`, picking(ask, "move", `keep ${favor}`)]),
    body: favors.map((favor) => (
      <Spot key={favor} piece={`favor ${favor}`} class="text-card">
        <FavorFace id={favor} />
      </Spot>
    )),
    moves: answer(optionFor(ask, ask.picks.move)),
    confirm: t("table-do-keep"),
  };
}

export function order(ask: Asking): Prompt {
  const chosen = optionFor(ask, ask.picks.move);
  return {
    title: t("table-ask-order"),
    hint: chosen ? undefined : t("table-hint-order"),
    area: "order",
    choices: choicesOf(ask.options, (option) => [option.move, picking(ask, "move", option.move, option)]),
    body: chosen && (
      <Summary>
        {t("table-order-gives", {
          number: Number(chosen.move.split(" ")[1]),
          ingredients: chosen.effect.ingredients ?? 0,
          favors: chosen.effect.favors ?? 0,
        })}
        <Gains effect={chosen.effect} />
      </Summary>
    ),
    moves: answer(chosen),
    confirm: t("table-do-order"),
  };
}

function withoutLast(draft: string[], move: string | undefined): string[] {
  const place = draft.lastIndexOf(move ?? "");
  return draft.filter((_, each) => each !== place);
}

function lastPlaced(draft: string[]): string | undefined {
  return draft.findLast((move) => move.startsWith("place "))?.split(" ")[1];
}

/** An Associate cannot stay on a space that the player's last cube has left. */
function takeBack(draft: string[], space: string): string[] {
  const rest = withoutLast(draft, `place ${space}`);
  return rest.includes(`place ${space}`) ? rest : withoutLast(rest, `associate ${space}`);
}

function cubeChoices(ask: Asking): Choices {
  const choices: Choices = {};
  for (const { move, blocked } of ask.options) {
    const [verb, space = ""] = move.split(" ");
    const selected = ask.draft.includes(move);
    if (verb === "place") {
      choices[`space ${space}`] = { blocked, choose: () => ask.redraft((draft) => [...draft, move]) };
      if (selected)
        choices[`back ${space}`] = { choose: () => ask.redraft((draft) => takeBack(draft, space)) };
    } else if (verb === "associate" && (selected || !blocked)) {
      const toggle = (draft: string[]) => (selected ? withoutLast(draft, move) : [...draft, move]);
      choices[move] = { selected, choose: () => ask.redraft(toggle) };
    }
  }
  return choices;
}

export function declare(ask: Asking): Prompt {
  const { cubes, hospital, declared } = ask.player;
  const none = declared.length === 0;
  const assistants = copies(ask.draft, "assistant");
  function hire(count: number) {
    ask.redraft((draft) => {
      let rest = draft.filter((move) => move !== "assistant");
      // A dismissed Assistant takes her cube with her, from the board if it has been placed.
      for (let owed = assistants - count - cubes; owed > 0; owed--) {
        rest = takeBack(rest, lastPlaced(rest) ?? "");
      }
      return [...times(count, () => "assistant"), ...rest];
    });
  }
  const favors = Math.floor((cubes + hospital) / (figures().numbers.cubes_per_favor ?? 1));
  return {
    title: t("table-ask-declare"),
    hint: none ? t("table-hint-declare") : undefined,
    area: "spaces",
    choices: cubeChoices(ask),
    body: (
      <>
        <FavorToggles
          favor="assistant"
          held={copies(ask.hand.favors, "assistant") + assistants}
          played={assistants}
          onChange={hire}
        />
        <Summary>
          <Spot piece="own-cubes" class="prompt-cubes" text={about("cubes")}>
            {times(cubes, (nth) => (
              <Cube key={nth} seat={ask.seat} size={24} silent />
            ))}
            <span>{t("table-cubes-left", { count: cubes, favors })}</span>
          </Spot>
        </Summary>
      </>
    ),
    moves: [...ask.draft, "done"],
    idle: none,
    space: lastPlaced(ask.draft),
    confirm: t(none ? "table-do-declare-none" : "table-do-declare"),
  };
}
