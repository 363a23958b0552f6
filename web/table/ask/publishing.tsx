import { CellGlance } from "../../notebook";
import { about, aboutSeal, figures } from "../../rules";
import { ALCHEMICALS, Alchemical, capital, INGREDIENTS, name, Seal, t } from "../../shared";
import { Copies, Gains } from "../Amounts";
import { GrantFace } from "../board/Grants";
import { theoryOf } from "../board/seen";
import { Spot } from "../Spot";
import { copies, type Option } from "../wire";
import { type Asking, answer, choicesOf, optionFor, type Prompt, picking } from "./asking";
import { Field, Objection, Summary, TheorySpots } from "./parts";

const sealKinds = () => Object.keys(figures().seals);

function sealChoices(ask: Asking) {
  return choicesOf(sealKinds(), (kind) => {
    const blocked = copies(ask.hand.seals, kind) ? null : { code: "seal_missing", params: {} };
    return [`seal ${kind}`, { ...picking(ask, "seal", kind), blocked }];
  });
}

function SealField({ ask }: { ask: Asking }) {
  const { seal } = ask.picks;
  return (
    <>
      <Field label={t("table-pick-seal")}>
        {sealKinds().map((kind) => (
          <Spot key={kind} piece={`seal ${kind}`} title={capital(name("seal", kind))} text={aboutSeal(kind)}>
            <Seal seat={ask.seat} kind={kind} />
            <Copies count={copies(ask.hand.seals, kind)} />
          </Spot>
        ))}
      </Field>
      <p class="prompt-small">{seal ? aboutSeal(seal) : t("table-hint-seal")}</p>
    </>
  );
}

/** A legal one of these options if there is any, and otherwise the refusal that most of them share. */
function likeliest(options: (Option | undefined)[]): Option | undefined {
  const codes = options.map((option) => option?.blocked?.code ?? "");
  const commonest = codes.toSorted((a, b) => copies(codes, b) - copies(codes, a))[0];
  return options[codes.indexOf(codes.includes("") ? "" : (commonest ?? ""))];
}

export function publish(ask: Asking): Prompt {
  const { ingredient, alchemical, seal } = ask.picks;
  const publication = (...pairing: (string | undefined)[]) => optionFor(ask, "publish", ...pairing);
  const written = (card?: string) => card !== undefined && theoryOf(ask.view, card) !== undefined;
  const openTo = (card: string) =>
    written(card)
      ? optionFor(ask, "endorse", card)
      : likeliest(ALCHEMICALS.map((each) => publication(card, each)));
  const endorsing = written(ingredient);
  const claim = theoryOf(ask.view, ingredient ?? "")?.alchemical ?? "";
  const endorsable = INGREDIENTS.some((card) => written(card) && !openTo(card)?.blocked);
  const blank = ingredient && !endorsing ? [ingredient] : INGREDIENTS.filter((card) => !written(card));
  const chosen = endorsing ? optionFor(ask, "endorse", ingredient) : publication(ingredient, alchemical);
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
      ...sealChoices(ask),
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
            ALCHEMICALS.map((each) => (
              <Spot key={each} piece={`alchemical ${each}`}>
                <Alchemical id={each} />
                {ingredient && <CellGlance ingredient={ingredient} alchemical={each} />}
              </Spot>
            ))
          )}
        </Field>
        <SealField ask={ask} />
        <Objection option={chosen} />
        {priced && !priced.blocked && (
          <Summary>
            {t(chosen?.effect.grants ? "table-price-with-grant" : "table-price")}
            <Gains effect={priced.effect} otherwise={t("table-free")} />
          </Summary>
        )}
      </>
    ),
    moves: answer(chosen, seal && `seal ${seal}`),
    confirm: t(endorsing ? "table-do-endorse" : "table-do-publish"),
  };
}

/** Only for a publication that was begun without its seal. */
export function seal(ask: Asking): Prompt {
  return {
    title: t("table-ask-seal", { ingredient: ask.question.ingredient }),
    choices: sealChoices(ask),
    body: <SealField ask={ask} />,
    moves: answer(optionFor(ask, "seal", ask.picks.seal)),
    confirm: t("table-do-seal"),
  };
}

export function grant(ask: Asking): Prompt {
  return {
    title: t("table-ask-grant"),
    hint: about("grant"),
    choices: choicesOf(ask.options, (option) => [option.move, picking(ask, "move", option.move, option)]),
    body: (
      <div class="prompt-pieces">
        {ask.options.map(({ move }) => (
          <Spot key={move} piece={move} class="grant">
            <GrantFace view={ask.view} tile={Number(move.split(" ")[1])} />
          </Spot>
        ))}
      </div>
    ),
    moves: answer(optionFor(ask, ask.picks.move)),
    confirm: t("table-do-grant"),
  };
}
