// Facts in their parts, as the server sends them.

import type { Schemas } from "../api";
import { type IngredientId, POTIONS, type PotionId } from "../shared";

export type Fact = Schemas["Note"]["fact"];
export type Note = Omit<Schemas["Note"], "weighted"> & { weighted?: boolean; comment?: string };

/** What the golem can do at a test, as a notes file has it. */
export const REACTIONS = ["ears", "chest", "both", "nothing"] as const;

export function golemTest(ingredient: IngredientId, reaction: string): Fact {
  const reacts = (part: string) => reaction === part || reaction === "both";
  return { fact: "golem_test", ingredient, ears: reacts("ears"), chest: reacts("chest") };
}

export function reactionOf({ ears, chest }: { ears: boolean; chest: boolean }) {
  if (ears) return chest ? "both" : "ears";
  return chest ? "chest" : "nothing";
}

/** A fact as a note that counts. */
export function noted(fact: Fact): Note {
  return { fact, assumed: false, on: true };
}

export function ingredientsOf(fact: Fact) {
  return "first" in fact ? [fact.first, fact.second] : [fact.ingredient];
}

export function without<T extends string>(every: readonly T[], some: readonly string[]): T[] {
  return every.filter((each) => !some.includes(each));
}

/** The shorter way to say it: what it may be, or what it is not. */
export function shorter(chosen: readonly string[], every: readonly string[]) {
  const others = without(every, chosen);
  const denied = others.length > 0 && (others.length < chosen.length || chosen.length === 0);
  return { denied, named: denied ? others : without(every, others) };
}

/** What a mix may have been, given the quality that its sale showed. The card reader needs it offline. */
export function potionsOfSale(offered: string, quality: string): PotionId[] {
  if (quality === "exact") return POTIONS.filter((potion) => potion === offered);
  if (quality === "neutral") return ["neutral"];
  const sameSign = (potion: string) => potion.at(-1) === offered.at(-1);
  return without(POTIONS, [offered, "neutral"]).filter(
    (potion) => sameSign(potion) === (quality === "right_sign"),
  );
}

export function pairKey(ingredients: readonly string[]): string {
  return [...ingredients].sort().join(" ");
}

/** Per `pairKey`, the potions that these facts leave. */
export function resultsOf(facts: readonly Fact[]): Map<string, PotionId[]> {
  const results = new Map<string, PotionId[]>();
  for (const fact of facts) {
    if (fact.fact !== "makes") continue;
    const key = pairKey(ingredientsOf(fact));
    results.set(key, without(results.get(key) ?? fact.potions, without(POTIONS, fact.potions)));
  }
  return results;
}
