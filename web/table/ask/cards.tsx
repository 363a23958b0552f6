// Questions that are answered with one card.
import { Artifact, capital, Ingredient, name, t } from "../../shared";
import { Gains } from "../Amounts";
import { ArtifactCard } from "../board/Artifacts";
import { Spot } from "../Spot";
import { type Asking, answer, choicesOf, optionFor, type Prompt, picking, played } from "./asking";
import { Along, Objection, Summary } from "./parts";

function fromHand(ask: Asking) {
  return choicesOf(ask.hand.ingredients, (card) => [`hand ${card}`, picking(ask, "ingredient", card)]);
}

function Card({ id }: { id: string }) {
  return (
    <b>
      <Ingredient id={id} size={28} silent /> {capital(name("ingredient", id))}
    </b>
  );
}

export function discard(ask: Asking): Prompt {
  const { ingredient } = ask.picks;
  return {
    title: t("table-ask-discard"),
    hint: t("table-hint-discard", { count: ask.question.left }),
    choices: fromHand(ask),
    body: ingredient && (
      <Summary>
        <Card id={ingredient} />
      </Summary>
    ),
    moves: answer(optionFor(ask, "discard", { ingredient })),
    confirm: t("table-do-discard"),
  };
}

export function forage(ask: Asking): Prompt {
  const row = ask.view.ingredient_row;
  const { piece } = ask.picks;
  const draw = optionFor(ask, "draw", {});
  const card = row.find((_, place) => piece === `row ${place}`);
  return {
    title: t("table-ask-forage"),
    hint: piece ? undefined : t("table-hint-forage"),
    area: "space-forage",
    choices: {
      ...choicesOf(row, (_, place) => [`row ${place}`, picking(ask, "piece", `row ${place}`)]),
      deck: picking(ask, "piece", "deck", draw),
    },
    body: piece && <Summary>{card ? <Card id={card} /> : t("table-drawn-unseen")}</Summary>,
    moves: answer(piece === "deck" ? draw : optionFor(ask, "take", { ingredient: card })),
    confirm: t(piece === "deck" ? "table-do-draw" : "table-do-take"),
  };
}

export function transmute(ask: Asking): Prompt {
  const { ingredient } = ask.picks;
  const sages = played(ask, "sage");
  const any = optionFor(ask, "transmute", { ingredient: ingredient ?? ask.hand.ingredients[0], sages });
  return {
    title: t("table-ask-transmute"),
    hint: t("table-hint-transmute"),
    choices: fromHand(ask),
    body: (
      <>
        <Along ask={ask} favor="sage" />
        <Summary>
          {ingredient ? <Card id={ingredient} /> : t("table-any-ingredient")}
          {any && <Gains effect={any.effect} />}
        </Summary>
      </>
    ),
    moves: ingredient ? answer(any) : undefined,
    confirm: t("table-do-transmute"),
  };
}

export function buy(ask: Asking): Prompt {
  const { piece: artifact } = ask.picks;
  const purchase = (id?: string) =>
    optionFor(ask, "buy", { artifact: id, shopkeepers: played(ask, "shopkeeper") });
  const chosen = purchase(artifact);
  return {
    title: t("table-ask-buy"),
    hint: artifact ? undefined : t("table-hint-buy", { gold: ask.player.gold }),
    area: "space-buy",
    instead: ask.view.artifacts[ask.view.level_on_sale - 1]?.map((id) => (
      <Spot key={id} piece={`artifact ${id}`} class="prompt-tile">
        <Artifact id={id} size={34} silent />
        <small>{capital(name("artifact", id))}</small>
      </Spot>
    )),
    choices: choicesOf(ask.view.artifacts.flat(), (id) => [
      `artifact ${id}`,
      picking(ask, "piece", id, purchase(id)),
    ]),
    body: (
      <>
        {artifact && (
          <ArtifactCard
            id={artifact}
            price={chosen?.blocked ? undefined : Math.abs(chosen?.effect.gold ?? 0)}
          />
        )}
        <Along ask={ask} favor="shopkeeper" />
        <Objection option={chosen} />
      </>
    ),
    moves: answer(chosen),
    confirm: t("table-do-buy"),
  };
}
