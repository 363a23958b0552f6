// Sets an answer out on the table, as if the player had tapped its pieces.

import { theoryOf } from "../board/seen";
import type { Notated } from "../wire";
import type { Asking, Picks } from "./asking";

const NOTHING: Record<keyof Picks, undefined> = {
  move: undefined,
  piece: undefined,
  ingredient: undefined,
  alchemical: undefined,
  color: undefined,
  potion: undefined,
  guarantee: undefined,
  seal: undefined,
  pair: undefined,
  favors: undefined,
};

function picksFor({ view }: Asking, { move: notation, typed_move: move }: Notated): Picks {
  switch (move.type) {
    case "keep":
      return { piece: move.favor };
    case "take":
      return { piece: `row ${view.ingredient_row.indexOf(move.ingredient)}` };
    case "draw":
      return { piece: "deck" };
    case "buy":
      return { piece: move.artifact, favors: { shopkeeper: move.shopkeepers } };
    case "discard":
    case "endorse":
      return { ingredient: move.ingredient };
    case "transmute":
      return { ingredient: move.ingredient, favors: { sage: move.sages } };
    case "offer": {
      const { potion, guarantee, barmaids: barmaid, merchants: merchant } = move;
      return { potion, guarantee, favors: { barmaid, merchant } };
    }
    case "exhibit":
      return { potion: move.potion };
    case "mix":
      return { pair: [move.first, move.second] };
    case "debunk_aspect":
      return { ingredient: move.ingredient, color: move.color };
    case "debunk_mix":
      return { pair: [move.first, move.second], potion: move.potion };
    case "publish":
      return { ingredient: move.ingredient, alchemical: move.alchemical };
    case "revise":
    case "revise_alchemical": {
      const { alchemical } = "alchemical" in move ? move : { ...theoryOf(view, move.ingredient) };
      return { ingredient: move.ingredient, alchemical, favors: { publisher: 1 } };
    }
    case "put_seal":
      return { seal: move.kind };
    default:
      return { move: notation };
  }
}

/** Replaces whatever was picked. A refusal leaves the table clear. */
export function layOut(ask: Asking, answer: readonly Notated[]): void {
  if (ask.question.kind === "declare") {
    ask.redraft(() => answer.filter(({ typed_move }) => typed_move.type !== "done"));
  } else {
    ask.pick(Object.assign({}, NOTHING, ...answer.map((move) => picksFor(ask, move))));
  }
}
