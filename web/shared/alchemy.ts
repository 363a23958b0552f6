// The game's stable names, in sheet order.

export const INGREDIENTS = [
  "mushroom",
  "fern",
  "toad",
  "bird_claw",
  "flower",
  "mandrake",
  "scorpion",
  "raven_feather",
] as const;
export const COLORS = ["red", "green", "blue"] as const;
export const COLORED_POTIONS = ["red+", "red-", "green+", "green-", "blue+", "blue-"] as const;
export const POTIONS = [...COLORED_POTIONS, "neutral"] as const;
export const ALCHEMICALS = ["-+-", "+-+", "+--", "-++", "--+", "++-", "---", "+++"] as const;

export type IngredientId = (typeof INGREDIENTS)[number];
export type ColorId = (typeof COLORS)[number];
export type PotionId = (typeof POTIONS)[number];
export type AlchemicalId = (typeof ALCHEMICALS)[number];

export interface AspectOf {
  color: ColorId;
  sign: string;
  big: boolean;
}

// The big aspects of each neutralizing pair of columns.
const BIG: readonly (readonly ColorId[])[] = [["blue"], ["green"], ["red"], COLORS];

/** An alchemical's red, green and blue aspects. */
export function aspectsOf(alchemical: string): AspectOf[] {
  const big = BIG[ALCHEMICALS.indexOf(alchemical as AlchemicalId) >> 1] ?? [];
  return COLORS.map((color, place) => ({ color, sign: alchemical.charAt(place), big: big.includes(color) }));
}
