import { CellGlance } from "../../notebook";
import { about } from "../../rules";
import { ALCHEMICALS, Alchemical, INGREDIENTS, t } from "../../shared";
import { Gains } from "../Amounts";
import { GrantFace } from "../board/Grants";
import { theoryOf } from "../board/seen";
import { Spot } from "../Spot";
import { copies, type Option } from "../wire";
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
import { AlchemicalSpots, Field, Objection, Summary, TheorySpots } from "./parts";
import { SealField, sealChoices } from "./seals";

/** A legal one of these options if there is any, and otherwise the refusal that most of them share. */
function likeliest(options: (Option | undefined)[]): Option | undefined {
  const codes = options.map((option) => option?.blocked?.code ?? "");
  const commonest = codes.toSorted((a, b) => copies(codes, b) - copies(codes, a))[0];
  return options[codes.indexOf(codes.includes("") ? "" : (commonest ?? ""))];
}

export function publish(ask: Asking): Prompt {
  const { ingredient, alchemical, seal } = ask.picks;
  const publication = (card?: string, claimed?: string) =>
    optionFor(ask, "publish", { ingredient: card, alchemical: claimed });
  const written = (card?: string) => card !== undefined && theoryOf(ask.view, card) !== undefined;
  const openTo = (card: string) =>
    written(card)
      ? optionFor(ask, "endorse", { ingredient: card })
      : likeliest(ALCHEMICALS.map((each) => publication(card, each)));
  const endorsing = written(ingredient);
  const claim = theoryOf(ask.view, ingredient ?? "")?.alchemical ?? "";
  const endorsable = INGREDIENTS.some((card) => written(card) && !openTo(card)?.blocked);
  const blank = ingredient && !endorsing ? [ingredient] : INGREDIENTS.filter((card) => !written(card));
  const chosen = endorsing ? optionFor(ask, "endorse", { ingredient }) : publication(ingredient, alchemical);
  const priced = chosen ?? likeliest(blank.map(openTo));
  return {
    title: t("table-ask-publish"),
    tall: true,
    choices: {
      ...choicesOf(INGREDIENTS, (card) => [`theory ${card}`, picking(ask, "ingredient", card, openTo(card))]),
      ...choicesOf(endorsing ? [] : ALCHEMICALS, (each) => [
        `alchemical ${each}`,
        picking(ask, "alchemical", each, likeliest(blank.map((card) => publication(card, each)))),
      ]),
      ...sealChoices(ask, ask.secondHalves),
    },
    body: (
      <>
        <Field label={t(endorsable ? "table-pick-subject" : "table-pick-ingredient")} class="prompt-four">
          <TheorySpots view={ask.view} ingredients={INGREDIENTS} />
        </Field>
        <Field label={t("table-pick-alchemical")} class="prompt-four prompt-two-rows">
          {endorsing ? (
            <p class="prompt-endorsing">
              <span class="prompt-claim">
                <Alchemical id={claim} size={56} />
                <CellGlance ingredient={ingredient ?? ""} alchemical={claim} />
              </span>
              {t("table-endorsing", { ingredient })}
            </p>
          ) : (
            <AlchemicalSpots ingredient={ingredient} />
          )}
        </Field>
        <SealField ask={ask} label={t("table-pick-seal")} />
        <Objection option={chosen} />
        {priced && !priced.blocked && (
          <Summary>
            {t(chosen?.effect.grants ? "table-price-with-grant" : "table-price")}
            <Gains effect={priced.effect} otherwise={t("table-free")} />
          </Summary>
        )}
      </>
    ),
    moves: answer(chosen, withParts(ask.secondHalves, "put_seal", { kind: seal })),
    confirm: t(endorsing ? "table-do-endorse" : "table-do-publish"),
  };
}

export function grant(ask: Asking): Prompt {
  const grants = ofType(ask.options, "grant");
  return {
    title: t("table-ask-grant"),
    hint: about("grant"),
    choices: choicesOf(grants, (option) => [`grant ${option.typed_move.tile}`, pickingMove(ask, option)]),
    body: (
      <div class="prompt-pieces">
        {grants.map(({ typed_move: { tile } }) => (
          <Spot key={tile} piece={`grant ${tile}`} class="grant">
            <GrantFace view={ask.view} tile={tile} />
          </Spot>
        ))}
      </div>
    ),
    moves: answer(pickedAmong(ask, grants)),
    confirm: t("table-do-grant"),
  };
}
