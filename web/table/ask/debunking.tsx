import { Aspect, aspectsOf, COLORS, INGREDIENTS, list, Notice, name, POTIONS, t } from "../../shared";
import { Gains } from "../Amounts";
import { theoryOf } from "../board/seen";
import { Spot } from "../Spot";
import type { Option } from "../wire";
import {
  type Asking,
  answer,
  choicesOf,
  optionFor,
  type Prompt,
  pairChoices,
  pairOf,
  picking,
  played,
} from "./asking";
import { FavorToggles, Field, PotionSpots, TheorySpots } from "./parts";
import { revise } from "./revising";

/** What each answer of the reader would prove. */
function Proofs({ option }: { option?: Option }) {
  const hopeless = option?.outcomes.every(({ verdict }) => verdict === "failure");
  return (
    <div class="prompt-proofs" aria-live="polite">
      {!option && <p class="prompt-small">{t("table-proofs-later")}</p>}
      <ul class="prompt-outcomes bare-list">
        {option?.outcomes.map(({ when, verdict, falls = [], ...effect }) => (
          <li key={when} data-verdict={verdict}>
            <b class="prompt-when">
              {when === "yes" || when === "no" ? t(`table-answer-${when}`) : <Aspect id={when ?? ""} />}
            </b>
            <span>
              {t(`table-would-${verdict}`, {
                count: falls.length,
                theories: list(falls.map((ingredient) => name("ingredient", ingredient, "gen"))),
              })}
            </span>
            <Gains effect={effect} />
          </li>
        ))}
      </ul>
      {hopeless && <Notice kind="warning">{t("table-hopeless")}</Notice>}
    </div>
  );
}

function byAspect(ask: Asking): Prompt {
  const { ingredient, color } = ask.picks;
  const theory = theoryOf(ask.view, ingredient ?? "");
  const chosen = optionFor(ask, "debunk_aspect", { ingredient, color });
  return {
    title: t("table-ask-debunk"),
    tall: true,
    choices: {
      ...choicesOf(INGREDIENTS, (card) => [
        `theory ${card}`,
        picking(
          ask,
          "ingredient",
          card,
          optionFor(ask, "debunk_aspect", { ingredient: card, color: COLORS[0] }),
        ),
      ]),
      ...choicesOf(COLORS, (each) => [`color ${each}`, picking(ask, "color", each)]),
    },
    body: (
      <>
        <Field label={t("table-pick-theory")} class="prompt-four">
          <TheorySpots view={ask.view} ingredients={INGREDIENTS.filter((card) => theoryOf(ask.view, card))} />
        </Field>
        <Field label={t("table-pick-color")}>
          {aspectsOf(theory?.alchemical ?? "").map(({ color, sign }) => (
            <Spot key={color} piece={`color ${color}`}>
              <Aspect id={color + sign} size={36} />
            </Spot>
          ))}
        </Field>
        <Proofs option={chosen} />
      </>
    ),
    moves: answer(chosen),
    confirm: t("table-do-debunk"),
  };
}

function byMix(ask: Asking): Prompt {
  const chosen = optionFor(ask, "debunk_mix", { ...pairOf(ask), potion: ask.picks.potion });
  return {
    title: t("table-ask-debunk"),
    tall: true,
    choices: {
      ...pairChoices(ask, "theory", INGREDIENTS),
      ...choicesOf(POTIONS, (potion) => [`potion ${potion}`, picking(ask, "potion", potion)]),
    },
    body: (
      <>
        <Field label={t("table-pick-demonstration")} class="prompt-four">
          <TheorySpots view={ask.view} ingredients={INGREDIENTS} />
        </Field>
        <Field label={t("table-pick-claim")}>
          <PotionSpots kind="potion" potions={POTIONS} />
        </Field>
        <Proofs option={chosen} />
      </>
    ),
    moves: answer(chosen),
    confirm: t("table-do-debunk"),
  };
}

export function debunk(ask: Asking): Prompt {
  const attack = ask.player.handicap.debunk === "master" ? byMix : byAspect;
  if (!ask.hand.favors.includes("publisher")) return attack(ask);
  const prompt = played(ask, "publisher") ? revise(ask) : attack(ask);
  // A theory that was picked to be attacked is not thereby picked to be revised, nor the other way round.
  const turnTo = (publisher: number) => ask.pick({ favors: { publisher }, ingredient: undefined });
  return {
    ...prompt,
    body: (
      <>
        <FavorToggles favor="publisher" held={1} played={played(ask, "publisher")} onChange={turnTo} />
        {prompt.body}
      </>
    ),
  };
}
