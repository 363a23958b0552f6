import type { Schemas } from "../api";
import { language } from "../shared";

export type Help = Schemas["Help"];
export type Odds = Schemas["Odds"];
export type Why = Schemas["Why"];
export type Step = Why["steps"][number];

/** Only what is certain rounds to 0% or 100%. */
export function percent(chance: number): string {
  const format = (share: number) => share.toLocaleString(language(), { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${format(0.01)}`;
  return chance < 1 && chance > 0.99 ? `>${format(0.99)}` : format(chance);
}

export function decimal(value: number, digits: number, signed = false): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const text = value.toLocaleString(language(), { ...options, signDisplay: signed ? "exceptZero" : "auto" });
  return text.replace("-", "−");
}
