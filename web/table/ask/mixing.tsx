// Experiments and exhibits.
import { COLORED_POTIONS, hasMessage, name, Potion, t } from "../../shared";
import { Gains } from "../Amounts";
import type { Effect } from "../wire";
import {
  type Asking,
  answer,
  choicesOf,
  ofType,
  optionFor,
  type Prompt,
  pairChoices,
  pairOf,
  picking,
  withParts,
} from "./asking";
import { Field, Objection, Pot, PotionSpots, Summary } from "./parts";

/** What the negative potions would do. Those that would do the same share a line. */
function Risks({ outcomes }: { outcomes: Effect[] }) {
  const harm = ({ mishap, reputation }: Effect) => mishap ?? reputation;
  const harms = [...new Set(outcomes.map(harm))].filter(Boolean);
  return (
    <ul class="prompt-outcomes bare-list">
      {harms.map((each) => {
        const alike = outcomes.filter((outcome) => harm(outcome) === each);
        return (
          <li key={each}>
            <span class="prompt-when">
              {alike.map(({ when }) => when && <Potion key={when} id={when} size={24} />)}
            </span>
            {typeof each === "string" ? t(`table-risk-${each}`) : <Gains effect={{ reputation: each }} />}
          </li>
        );
      })}
    </ul>
  );
}

export function experiment(ask: Asking): Prompt {
  const { kind, extra, left } = ask.question;
  const chosen = optionFor(ask, "mix", pairOf(ask));
  // The price and the risks are the same for every pair.
  const any = ofType(ask.options, "mix").find(({ blocked }) => !blocked);
  return {
    title: hasMessage(`table-ask-${kind}`)
      ? t(`table-ask-${kind}`, { count: left })
      : name("artifact", extra ?? ""),
    hint: t("table-hint-mix"),
    choices: pairChoices(ask, "hand", ask.hand.ingredients),
    body: (
      <>
        <div class="prompt-beside prompt-brew">
          <Pot pair={ask.picks.pair} />
          <Summary>{any && <Gains effect={any.effect} otherwise={t("table-free")} />}</Summary>
        </div>
        {any && <Risks outcomes={any.outcomes} />}
        <Objection option={chosen} />
      </>
    ),
    moves: answer(chosen),
    confirm: t("table-do-mix"),
  };
}

/** The whole exhibit, or only its mix if the potion has been announced. */
export function exhibit(ask: Asking): Prompt {
  const announced = ask.question.potion;
  const pair = pairOf(ask);
  const chosen = announced
    ? optionFor(ask, "mix", pair)
    : optionFor(ask, "exhibit", { potion: ask.picks.potion });
  const potions = choicesOf(announced ? [] : COLORED_POTIONS, (potion) => [
    `exhibit ${potion}`,
    picking(ask, "potion", potion, optionFor(ask, "exhibit", { potion })),
  ]);
  return {
    title: announced ? t("table-ask-exhibit_mix", { potion: announced }) : t("table-ask-exhibit"),
    choices: { ...potions, ...pairChoices(ask, "hand", ask.hand.ingredients) },
    tall: true,
    body: (
      <>
        {!announced && (
          <Field label={t("table-pick-exhibit")}>
            <PotionSpots kind="exhibit" potions={COLORED_POTIONS} />
          </Field>
        )}
        <Field label={t("table-pick-pair")} half>
          <Pot pair={ask.picks.pair} />
        </Field>
        <Summary>
          {chosen?.outcomes.map((outcome) => (
            <span key={outcome.when}>
              {t(`table-if-${outcome.when}`)} <Gains effect={outcome} otherwise={t("table-nothing")} />
            </span>
          )) ?? t("table-outcomes-later")}
        </Summary>
      </>
    ),
    moves: announced ? answer(chosen) : answer(chosen, withParts(ask.secondHalves, "mix", pair)),
    confirm: t("table-do-exhibit"),
  };
}
