// The promotional Publisher, played in place of a debunk.
import { ALCHEMICALS, INGREDIENTS, t } from "../../shared";
import { theoryOf } from "../board/seen";
import { type Asking, answer, choicesOf, optionFor, type Prompt, picking, withParts } from "./asking";
import { AlchemicalSpots, Field, TheorySpots } from "./parts";
import { SealField, sealChoices } from "./seals";

export function revise(ask: Asking): Prompt {
  const { ingredient, seal } = ask.picks;
  const written = INGREDIENTS.filter((card) => theoryOf(ask.view, card));
  const present = theoryOf(ask.view, ingredient ?? "")?.alchemical;
  const revision = (alchemical?: string) =>
    alchemical === present
      ? optionFor(ask, "revise", { ingredient })
      : optionFor(ask, "revise_alchemical", { ingredient, alchemical });
  const seals = ask.reseals[ingredient ?? ""] ?? [];
  // Each theory starts from its own alchemical, and may not have the same seals to choose from.
  const start = (card: string) =>
    ask.pick({ ingredient: card, alchemical: theoryOf(ask.view, card)?.alchemical, seal: undefined });
  const revisable = Object.keys(ask.reseals).length > 0;
  return {
    title: t("table-ask-revise"),
    tall: true,
    choices: {
      ...choicesOf(written, (card) => [
        `theory ${card}`,
        {
          ...picking(ask, "ingredient", card, optionFor(ask, "revise", { ingredient: card })),
          choose: () => card === ingredient || start(card),
        },
      ]),
      ...choicesOf(ingredient ? ALCHEMICALS : [], (each) => [
        `alchemical ${each}`,
        picking(ask, "alchemical", each, revision(each)),
      ]),
      ...(ingredient ? sealChoices(ask, seals) : {}),
    },
    body: revisable ? (
      <>
        <Field label={t("table-pick-own-theory")} class="prompt-four">
          <TheorySpots view={ask.view} ingredients={written} />
        </Field>
        <Field label={t("table-pick-revised-alchemical")} class="prompt-four prompt-two-rows">
          <AlchemicalSpots ingredient={ingredient} />
        </Field>
        <SealField ask={ask} label={t("table-pick-seal")} revising={ingredient} />
      </>
    ) : (
      <p class="prompt-hint">{t("table-nothing-to-revise")}</p>
    ),
    moves: answer(revision(ask.picks.alchemical), withParts(seals, "put_seal", { kind: seal })),
    confirm: t("table-do-revise"),
  };
}
