// The questions that open a game and a round.

import { about } from "../../rules";
import { Cube, t } from "../../shared";
import { Gains } from "../Amounts";
import { type Choices, Spot } from "../Spot";
import { copies, type Notated, times } from "../wire";
import { Associate } from "./Associate";
import {
  type Asking,
  answer,
  choicesOf,
  ofType,
  optionFor,
  type Prompt,
  pickedAmong,
  picking,
  pickingMove,
  withParts,
} from "./asking";
import { FavorFace, FavorToggles, Summary } from "./parts";

export function keep(ask: Asking): Prompt {
  const favors = [...new Set(ask.hand.favors)];
  return {
    title: t("table-ask-keep"),
    hint: t("table-hint-keep"),
    choices: choicesOf(favors, (favor) => [`favor ${favor}`, picking(ask, "piece", favor)]),
    body: favors.map((favor) => (
      <Spot key={favor} piece={`favor ${favor}`} class="text-card">
        <FavorFace id={favor} />
      </Spot>
    )),
    moves: answer(optionFor(ask, "keep", { favor: ask.picks.piece })),
    confirm: t("table-do-keep"),
  };
}

export function order(ask: Asking): Prompt {
  const places = ofType(ask.options, "order");
  const chosen = pickedAmong(ask, places);
  return {
    title: t("table-ask-order"),
    hint: chosen ? undefined : t("table-hint-order"),
    area: "order",
    choices: choicesOf(places, (option) => [`order ${option.typed_move.number}`, pickingMove(ask, option)]),
    body: chosen && (
      <Summary>
        {t("table-order-gives", {
          number: chosen.typed_move.number,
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

function withoutLast(draft: Notated[], { move }: Notated): Notated[] {
  const place = draft.findLastIndex((each) => each.move === move);
  return draft.filter((_, each) => each !== place);
}

function cubeChoices(ask: Asking): Choices {
  const choices: Choices = {};
  const add = (move: Notated) => () => ask.redraft((draft) => [...draft, move]);
  const takeBack = (move: Notated) => () => ask.redraft((draft) => withoutLast(draft, move));
  for (const option of ofType(ask.options, "place")) {
    const { space } = option.typed_move;
    choices[`space ${space}`] = { blocked: option.blocked, choose: add(option), repeatable: true };
    if (withParts(ask.draft, "place", { space }))
      choices[`back ${space}`] = { choose: takeBack(option), repeatable: true };
  }
  for (const option of ofType(ask.options, "associate")) {
    const { space } = option.typed_move;
    const selected = withParts(ask.draft, "associate", { space }) !== undefined;
    if (selected || !option.blocked)
      choices[`associate ${space}`] = { selected, choose: selected ? takeBack(option) : add(option) };
  }
  return choices;
}

export function declare(ask: Asking): Prompt {
  const { cubes, declared } = ask.player;
  const none = declared.length === 0;
  const [assistant, done] = [optionFor(ask, "assistant", {}), optionFor(ask, "done", {})];
  const assistants = ofType(ask.draft, "assistant").length;
  function hire(count: number) {
    const hired = assistant ? times(count, () => assistant) : [];
    ask.redraft((draft) => [...hired, ...draft.filter(({ typed_move }) => typed_move.type !== "assistant")]);
  }
  const choices = cubeChoices(ask);
  const hasAssociate = ask.hand.favors.includes("associate") || ask.player.associates.length > 0;
  const favors = done?.effect.favors_later ?? 0;
  return {
    title: t("table-ask-declare"),
    hint: none ? t("table-hint-declare") : undefined,
    area: "spaces",
    choices,
    body: (
      <>
        <div class="prompt-favors">
          <FavorToggles
            favor="assistant"
            held={copies(ask.hand.favors, "assistant") + assistants}
            played={assistants}
            onChange={hire}
          />
        </div>
        {hasAssociate && <Associate view={ask.view} choices={choices} />}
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
    moves: done && [...ask.draft, done],
    idle: none,
    space: ofType(ask.draft, "place").at(-1)?.typed_move.space,
    confirm: t(none ? "table-do-declare-none" : "table-do-declare"),
  };
}
