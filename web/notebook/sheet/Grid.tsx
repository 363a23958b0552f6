import type { MarkKind, Marks } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  type AlchemicalId,
  capital,
  classes,
  INGREDIENTS,
  Ingredient,
  type IngredientId,
  name,
  t,
} from "../../shared";
import { percent } from "../help";
import { spokenAlchemical } from "../notes/FactView";
import { useArrows } from "./arrows";
import "./grid.css";

type PerIngredient<T> = Readonly<Record<string, readonly T[]>>;
type Cell = { ingredient: string; alchemical: string };

interface Props {
  /** Pencil marks. */
  marks?: Marks;
  /** What the evidence leaves for each ingredient. The other cells fade. */
  candidates?: PerIngredient<string>;
  /** The same with no assumptions, so that what rests on one looks different. */
  withoutAssumptions?: PerIngredient<string>;
  /** Per ingredient, the number of solutions for each alchemical. They are shown as chances. */
  counts?: PerIngredient<number>;
  /** Marks to flag as wrong. */
  slips?: readonly Cell[];
  /** Cells to point at. */
  highlight?: readonly Cell[];
  onCell?: (ingredient: IngredientId, alchemical: AlchemicalId) => void;
}

const STROKES: Record<MarkKind, string> = {
  out: "M9 10Q20 19 32 32M31 8Q19 21 8 33",
  maybe: "M5 7Q6 3 9.500 3T13 7Q13 9 11 10T9 13M9 17v.1",
  sure: "M26 4Q5 1 3 20T20 38 37 20 17 3",
};

/** A pencil mark, apart in shape and color from all that is deduced. */
export function Pencil({ kind }: { kind: MarkKind }) {
  return (
    <svg class={`nb-pencil nb-pencil-${kind}`} viewBox="0 0 40 40" aria-hidden="true">
      <path d={STROKES[kind]} />
    </svg>
  );
}

export function verdict(left: readonly string[] | undefined, alchemical: string): "out" | "sure" | null {
  if (!left) return null;
  return left.includes(alchemical) ? (left.length === 1 ? "sure" : null) : "out";
}

/** The deduction grid as in the box: a column per ingredient, and every alchemical in each. */
export function Grid({ marks, candidates, withoutAssumptions, counts, slips, highlight, onCell }: Props) {
  const { onKeyDown, stop } = useArrows("mushroom -+-");

  function cell(ingredient: IngredientId, alchemical: AlchemicalId, row: number) {
    const isThis = (each: Cell) => each.ingredient === ingredient && each.alchemical === alchemical;
    const mark = marks?.[ingredient]?.[alchemical];
    const deduced = verdict(candidates?.[ingredient], alchemical);
    const assumed = withoutAssumptions && deduced !== verdict(withoutAssumptions[ingredient], alchemical);
    const slip = mark && slips?.some(isThis);
    const column = counts?.[ingredient];
    const chance = column && !deduced && percent((column[row] ?? 0) / column.reduce((a, b) => a + b));
    const label = [
      `${capital(name("ingredient", ingredient))}: ${spokenAlchemical(alchemical)}`,
      deduced && t(`notebook-cell-${deduced}`, { assumed: Boolean(assumed) }),
      chance,
      mark && t(`notebook-marked-${mark}`),
      slip && t("notebook-cell-slip"),
    ].filter(Boolean);
    const key = `${ingredient} ${alchemical}`;
    const props = {
      class: classes(
        "nb-cell",
        assumed && "nb-cell-assumed",
        slip && "nb-cell-slip",
        highlight?.some(isThis) && "nb-lit",
      ),
      "data-cell": key,
      "data-deduced": deduced ?? undefined,
      "data-mark": mark,
      children: (
        <>
          <Alchemical id={alchemical} silent />
          {chance && <span class="nb-chance">{chance}</span>}
          {mark && <Pencil kind={mark} />}
        </>
      ),
    };
    if (!onCell) return <span key={key} role="img" aria-label={label.join(". ")} {...props} />;
    return (
      <button
        key={key}
        type="button"
        data-repeatable
        aria-label={label.join(". ")}
        onClick={() => onCell(ingredient, alchemical)}
        {...stop(key)}
        {...props}
      />
    );
  }

  return (
    <fieldset
      class={classes("nb-grid", counts && "nb-grid-odds")}
      aria-label={t("notebook-grid")}
      onKeyDown={onKeyDown}
    >
      {INGREDIENTS.map((ingredient) => (
        <div key={ingredient} class="nb-column">
          <span class="nb-head" title={capital(name("ingredient", ingredient))}>
            <Ingredient id={ingredient} silent />
          </span>
          {ALCHEMICALS.map((alchemical, row) => cell(ingredient, alchemical, row))}
        </div>
      ))}
    </fieldset>
  );
}
