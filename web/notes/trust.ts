// How far a theory is trusted, as the odds that its line in the notes carries.

import { COLORS } from "../shared";

/** How the theory may fare, in the order of its odds. */
export const FATES = [
  { fate: "right" },
  ...COLORS.map((color) => ({ fate: "wrong-in", color })),
  ...COLORS.map((color) => ({ fate: "right-in", color })),
  { fate: "wrong" },
] as { fate: string; color?: string }[];

export const [LEAST_ODDS, MOST_ODDS] = [0.000_001, 1_000_000];

/** A color stands for a hedge against it. */
export const TRUSTS: Record<string, readonly number[]> = {
  none: [],
  right: [60, 5, 5, 5, 2, 2, 2, 1],
  guess: [6, 3, 3, 3, 2, 2, 2, 1],
  bluff: [1, 5, 5, 5, 5, 5, 5, 5],
  red: [20, 20, 2, 2, 1, 2, 2, 1],
  green: [20, 2, 20, 2, 2, 1, 2, 1],
  blue: [20, 2, 2, 20, 2, 2, 1, 1],
};

export function trustOf(odds: readonly number[]): string {
  return Object.keys(TRUSTS).find((trust) => String(TRUSTS[trust]) === String(odds)) ?? "typed";
}

/** Null unless it is a number that odds can be. A decimal comma will do. */
export function readOdds(typed: string): number | null {
  const text = typed.trim().replace(",", ".");
  const odds = Number(text);
  return /^[\d.]+$/.test(text) && odds >= LEAST_ODDS && odds <= MOST_ODDS ? odds : null;
}
