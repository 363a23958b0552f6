import { useRef } from "preact/hooks";
import type { MarkKind, Marks } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  type AlchemicalId,
  capital,
  classes,
  Glyph,
  INGREDIENTS,
  Ingredient,
  type IngredientId,
  name,
  Steady,
  t,
} from "../../shared";
import { spokenAlchemical } from "../notes/FactView";
import { useArrows } from "./arrows";
import { Chance, spokenChance } from "./Chance";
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
  /** Takes the place of `counts` where some solutions are likelier than others. */
  chances?: PerIngredient<number> | null;
  /** Whether the chances rest on trust in theories. */
  isWeighted?: boolean;
  /** As on the expansion's sheet: the solar alchemicals, then the lunar ones. */
  solarOrder?: boolean;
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

const isSolar = (alchemical: string) => alchemical.replaceAll("+", "").length % 2 === 0;
const BY_LIGHT = [...ALCHEMICALS].sort((a, b) => Number(isSolar(b)) - Number(isSolar(a)));

interface Looks extends Cell {
  mark?: MarkKind;
  deduced: ReturnType<typeof verdict>;
  assumed: boolean;
  slip?: boolean;
  lit?: boolean;
  chance?: number;
  isWeighted?: boolean;
  light?: "sun" | "moon";
}

type Control = ReturnType<ReturnType<typeof useArrows>["stop"]> & { onClick: () => void };

function GridCell({ looks, control }: { looks: Looks; control?: Control }) {
  const { ingredient, alchemical, mark, deduced, assumed, slip, lit, chance, isWeighted, light } = looks;
  const label = [
    `${capital(name("ingredient", ingredient))}: ${spokenAlchemical(alchemical)}`,
    deduced && t(`notebook-cell-${deduced}`, { assumed }),
    chance && spokenChance(chance, isWeighted),
    mark && t(`notebook-marked-${mark}`),
    slip && t("notebook-cell-slip"),
  ].filter(Boolean);
  const props = {
    class: classes("nb-cell", assumed && "nb-cell-assumed", slip && "nb-cell-slip", lit && "nb-lit"),
    "data-cell": `${ingredient} ${alchemical}`,
    "data-deduced": deduced ?? undefined,
    "data-mark": mark,
    children: (
      <>
        <Alchemical id={alchemical} silent />
        {light && <Glyph name={light} size={13} />}
        {chance && <Chance of={chance} isWeighted={isWeighted} />}
        {mark && <Pencil kind={mark} />}
      </>
    ),
  };
  if (!control) return <span role="img" aria-label={label.join(". ")} {...props} />;
  return <button type="button" data-repeatable aria-label={label.join(". ")} {...control} {...props} />;
}

/** The deduction grid as in the box: a column per ingredient, and every alchemical in each. */
export function Grid({ marks, candidates, withoutAssumptions, counts, slips, highlight, ...rest }: Props) {
  const { chances, isWeighted, solarOrder, onCell } = rest;
  const { onKeyDown, stop } = useArrows("mushroom -+-");
  // A cell is drawn anew only when its looks change, so it must find the handler of now.
  const tap = useRef(onCell);
  tap.current = onCell;

  function chanceOf(ingredient: string, place: number) {
    const column = counts?.[ingredient];
    return (
      chances?.[ingredient]?.[place] ?? (column && (column[place] ?? 0) / column.reduce((a, b) => a + b))
    );
  }

  function cell(ingredient: IngredientId, alchemical: AlchemicalId) {
    const isThis = (each: Cell) => each.ingredient === ingredient && each.alchemical === alchemical;
    const mark = marks?.[ingredient]?.[alchemical];
    const deduced = verdict(candidates?.[ingredient], alchemical);
    const showsLight = solarOrder && ingredient === INGREDIENTS[0];
    const looks: Looks = {
      ingredient,
      alchemical,
      mark,
      deduced,
      assumed:
        Boolean(withoutAssumptions) && deduced !== verdict(withoutAssumptions?.[ingredient], alchemical),
      slip: mark && slips?.some(isThis),
      lit: highlight?.some(isThis),
      chance: deduced ? undefined : chanceOf(ingredient, ALCHEMICALS.indexOf(alchemical)),
      isWeighted,
      light: showsLight ? (isSolar(alchemical) ? "sun" : "moon") : undefined,
    };
    const key = `${ingredient} ${alchemical}`;
    const control = onCell && { ...stop(key), onClick: () => tap.current?.(ingredient, alchemical) };
    return (
      <Steady key={key} on={[looks, control]}>
        <GridCell looks={looks} control={control} />
      </Steady>
    );
  }

  return (
    <fieldset
      class={classes("nb-grid", counts && "nb-grid-odds", solarOrder && "nb-grid-solar")}
      aria-label={t("notebook-grid")}
      onKeyDown={onKeyDown}
    >
      {INGREDIENTS.map((ingredient) => (
        <div key={ingredient} class="nb-column">
          <span class="nb-head" title={capital(name("ingredient", ingredient))}>
            <Ingredient id={ingredient} silent />
          </span>
          {(solarOrder ? BY_LIGHT : ALCHEMICALS).map((alchemical) => cell(ingredient, alchemical))}
        </div>
      ))}
    </fieldset>
  );
}
