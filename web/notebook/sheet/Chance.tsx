import { classes, t } from "../../shared";
import { percent } from "../help";

export function spokenChance(chance: number, isWeighted?: boolean): string {
  return isWeighted ? t("notebook-chance-weighted", { chance: percent(chance) }) : percent(chance);
}

/** One that rests on trust looks unlike one that is counted from the facts alone. */
export function Chance({ of, isWeighted }: { of: number; isWeighted?: boolean }) {
  const text = percent(of);
  return (
    <span class={classes("nb-chance", isWeighted && "nb-weighted")}>
      {isWeighted && /^\d/.test(text) ? `≈${text}` : text}
    </span>
  );
}
