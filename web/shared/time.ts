import { language } from "./i18n";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function inLargestUnit(seconds: number) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? (["second", 1] as const);
  return { unit, count: Math.floor(seconds / length) };
}

/** "3 days". */
export function duration(seconds: number): string {
  const { unit, count } = inLargestUnit(seconds);
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }).format(count);
}

/** "5 minutes ago", for a time in epoch seconds. */
export function ago(moment: number): string {
  const { unit, count } = inLargestUnit(Date.now() / 1000 - moment);
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(
    unit === "second" ? 0 : -count,
    unit,
  );
}
