import type { Schemas } from "../api";
import { language } from "../shared";

export type Help = Schemas["Help"];
export type Odds = Schemas["Odds"];
export type Why = Schemas["Why"];
export type Step = Why["steps"][number];

// Making one takes far longer than using it, and a grid has 64 chances.
const percentages = new Map<string, Intl.NumberFormat>();

/** Only what is certain rounds to 0% or 100%. */
export function percent(chance: number): string {
  const percentage = percentages.get(language()) ?? new Intl.NumberFormat(language(), { style: "percent" });
  percentages.set(language(), percentage);
  if (chance > 0 && chance < 0.01) return `<${percentage.format(0.01)}`;
  return chance < 1 && chance > 0.99 ? `>${percentage.format(0.99)}` : percentage.format(chance);
}

export function decimal(value: number, digits: number, signed = false): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const text = value.toLocaleString(language(), { ...options, signDisplay: signed ? "exceptZero" : "auto" });
  return text.replace("-", "−");
}
