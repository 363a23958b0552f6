// The second half of a saved note, as its form shows it.

import { type Fact, golemTest, REACTIONS, reactionOf, shorter, without } from "../../notes";
import { ALCHEMICALS, type AlchemicalId, type IngredientId, POTIONS, type PotionId } from "../../shared";
import type { Kind } from "./subject";

/** It is the one that is `named`, any of them, or none of them. */
export interface Claim {
  way: "one" | "any" | "none";
  named: string[];
}

export const NO_CLAIM: Claim = { way: "one", named: [] };

/** The expansion's questions have a few answers each, with the message `notebook-answer-ANSWER`. */
export const ANSWERS = { light: ["solar", "lunar"], golem: REACTIONS, animate: ["lives", "still"] } as const;

export const hasAnswers = (kind: Kind): kind is keyof typeof ANSWERS => kind in ANSWERS;

function claim({ denied, named }: { denied?: boolean; named: string[] }): Claim {
  return { way: denied ? "none" : named.length === 1 ? "one" : "any", named };
}

export function claimOf(fact: Fact): Claim {
  switch (fact.fact) {
    case "makes":
      return claim(shorter(fact.potions, POTIONS));
    case "is":
      return claim(shorter(fact.alchemicals, ALCHEMICALS));
    case "has":
      return claim({ named: fact.aspects });
    case "shines":
      return claim({ named: [fact.solar ? "solar" : "lunar"] });
    case "golem_test":
      return claim({ named: [reactionOf(fact)] });
    case "animation":
      return claim({ named: [fact.success ? "lives" : "still"] });
  }
}

/** Null if it names nothing or everything, and so says nothing. */
export function factOf(
  kind: Kind,
  ingredient: IngredientId,
  second: IngredientId,
  { way, named }: Claim,
): Fact | null {
  if (named.length === 0) return null;
  if (kind === "light") return { fact: "shines", ingredient, solar: named[0] === "solar" };
  if (kind === "golem") return golemTest(ingredient, named[0] ?? "");
  if (kind === "animate")
    return { fact: "animation", first: ingredient, second, success: named[0] === "lives" };
  if (kind === "has" || kind === "periscope")
    return { fact: "has", ingredient, aspects: named as PotionId[] };
  const every: readonly string[] = kind === "mix" ? POTIONS : ALCHEMICALS;
  if (named.length === every.length) return null;
  const left = without(every, way === "none" ? named : without(every, named));
  if (kind === "is") return { fact: "is", ingredient, alchemicals: left as AlchemicalId[] };
  return { fact: "makes", first: ingredient, second, potions: left as PotionId[] };
}
