// Choosing a seal, for a new theory, an endorsement or a revision.
import { aboutSeal, figures } from "../../rules";
import { Alchemical, capital, Ingredient, name, Seal, t } from "../../shared";
import { Copies } from "../Amounts";
import { theoryOf } from "../board/seen";
import { Spot } from "../Spot";
import { copies, type Notated } from "../wire";
import { type Asking, answer, choicesOf, optionFor, type Prompt, picking, withParts } from "./asking";
import { Field } from "./parts";

const sealKinds = () => Object.keys(figures().seals);

export function sealChoices(ask: Asking, legal: readonly Notated[]) {
  return choicesOf(sealKinds(), (kind) => {
    const blocked = withParts(legal, "put_seal", { kind }) ? null : { code: "seal_missing", params: {} };
    return [`seal ${kind}`, { ...picking(ask, "seal", kind), blocked }];
  });
}

/** With `revising`, the player's seal on that ingredient's theory is among them. */
export function SealField({ ask, label, revising = "" }: { ask: Asking; label: string; revising?: string }) {
  const { seal } = ask.picks;
  const present = theoryOf(ask.view, revising)?.seals.find(({ seat }) => seat === ask.seat)?.kind;
  const hint = present ? t("table-present-seal", { seal: present }) : t("table-hint-seal");
  const held = present ? [...ask.hand.seals, present] : ask.hand.seals;
  return (
    <>
      <Field label={label} half>
        {sealKinds().map((kind) => (
          <Spot key={kind} piece={`seal ${kind}`} title={capital(name("seal", kind))} text={aboutSeal(kind)}>
            <Seal seat={ask.seat} kind={kind} />
            <Copies count={copies(held, kind)} />
          </Spot>
        ))}
      </Field>
      <p class="prompt-small">{seal && seal !== present ? aboutSeal(seal) : hint}</p>
    </>
  );
}

/** Only for a publication that was begun without its seal. */
export function seal(ask: Asking): Prompt {
  return {
    title: t("table-ask-seal", { ingredient: ask.question.ingredient }),
    choices: sealChoices(
      ask,
      ask.options.filter(({ blocked }) => !blocked),
    ),
    body: <SealField ask={ask} label={t("table-pick-seal-alone")} />,
    moves: answer(optionFor(ask, "put_seal", { kind: ask.picks.seal })),
    confirm: t("table-do-seal"),
  };
}

/** Only for a revision that was begun without its seal. */
export function reseal(ask: Asking): Prompt {
  const { ingredient, alchemical } = ask.question;
  if (!ingredient || !alchemical) return seal(ask);
  return {
    ...seal(ask),
    title: t("table-ask-reseal", { ingredient }),
    body: (
      <>
        <p class="row">
          <Ingredient id={ingredient} size={34} />
          <Alchemical id={alchemical} size={34} />
        </p>
        <SealField ask={ask} label={t("table-pick-seal-alone")} revising={ingredient} />
      </>
    ),
  };
}
