import { useState } from "preact/hooks";
import { type Fact, pairKey, resultsOf, shorter } from "../../notes";
import {
  Aspect,
  capital,
  classes,
  INGREDIENTS,
  Ingredient,
  type IngredientId,
  name,
  POTIONS,
  Potion,
  t,
} from "../../shared";
import { spokenFact } from "../notes/FactView";
import { useArrows } from "./arrows";
import "./triangle.css";

interface Props {
  /** The mixes among them are drawn. */
  facts: readonly Fact[];
  /** Mixes that follow from the facts, drawn faintly. */
  deduced?: readonly Fact[];
  /** Makes it tappable: a hole, or one ingredient and then another. */
  onPair?: (first: IngredientId, second: IngredientId) => void;
  /** A pair to point at. */
  highlight?: readonly string[];
  /** Saves height, with holes too small for a finger. */
  flat?: boolean;
}

export const PAIRS = INGREDIENTS.flatMap((first, a) =>
  INGREDIENTS.slice(a + 1).map((second) => [first, second] as const),
);

/** Where things lie, in cell widths, when each row of holes is `rise` above the last. */
function layout(rise: number) {
  const height = 1 + 7 * rise;
  function spot(first = "", second = first): [number, number] {
    const [a = 0, b = 0] = [first, second].map((id) => INGREDIENTS.indexOf(id as IngredientId));
    return [(a + b + 1) / 2, height - 0.5 - Math.abs(a - b) * rise];
  }
  return {
    height,
    placed(first: string, second?: string) {
      const [x, y] = spot(first, second);
      return { left: `${(x - 0.5) * 12.5}%`, top: `${((y - 0.5) / height) * 100}%` };
    },
    /** The two lines that lead from an ingredient through all its mixes. */
    rays: (id: string) => `M${spot("mushroom", id)}L${spot(id)}L${spot(id, "raven_feather")}`,
    /** The lines from two ingredients up to their mix. */
    roof: ([first, second]: readonly string[]) => `M${spot(first)}L${spot(first, second)}L${spot(second)}`,
  };
}

const HONEYCOMB = layout(0.88);
const FLAT = layout(0.56);

function Result({ potions }: { potions: string[] }) {
  const { denied, named } = shorter(potions, POTIONS);
  if (potions.length === 0) return <span class="nb-hole-clash">!</span>;
  if (potions.length === 1) return <Potion id={named[0] ?? ""} silent />;
  return (
    <span class={classes("nb-hole-several", denied && "nb-hole-denied")}>
      {named.map((id) =>
        id === "neutral" ? <Potion key={id} id={id} silent /> : <Aspect key={id} id={id} silent />,
      )}
    </span>
  );
}

/** The results triangle: each hole lies where the lines of two ingredients cross. */
export function Triangle({ facts, deduced = [], onPair, highlight, flat }: Props) {
  const { height, placed, rays, roof } = flat ? FLAT : HONEYCOMB;
  const [picked, setPicked] = useState<string | null>(null);
  const [pointed, setPointed] = useState<readonly string[] | null>(null);
  const { onKeyDown, stop } = useArrows("mushroom");
  const [noted, following] = [resultsOf(facts), resultsOf(deduced)];
  const pair = picked ? null : (highlight ?? pointed);
  const lit = picked ? [picked] : (pair ?? []);

  function choose(...ingredients: string[]) {
    const [first, second] = INGREDIENTS.filter((id) => ingredients.includes(id));
    setPicked(second || picked ? null : (first ?? null));
    if (first && second) onPair?.(first, second);
  }

  function hole(ingredients: readonly [IngredientId, IngredientId]) {
    const key = pairKey(ingredients);
    const follows = following.has(key) && noted.get(key)?.length !== 1;
    const potions = (follows ? following : noted).get(key);
    const [first, second] = ingredients;
    const said = potions && spokenFact({ fact: "makes", first, second, potions });
    const label = follows
      ? t("notebook-deduced", { fact: said })
      : (said ?? t("notebook-unmixed", { first, second }));
    const isLit = picked ? ingredients.some((id) => id === picked) : pair && pairKey(pair) === key;
    const props = {
      class: classes("nb-hole", potions && "nb-hole-filled", follows && "nb-hole-deduced", isLit && "nb-lit"),
      style: placed(first, second),
      "data-pair": ingredients.join(" "),
      onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && setPointed(ingredients),
      onPointerLeave: () => setPointed(null),
      children: potions && <Result potions={potions} />,
    };
    if (!onPair) return <span key={key} role="img" aria-label={label} aria-hidden={!potions} {...props} />;
    return (
      <button
        key={key}
        type="button"
        aria-label={label}
        onClick={() => choose(first, second)}
        {...stop(key)}
        {...props}
      />
    );
  }

  function foot(id: string) {
    const props = {
      class: classes("nb-foot", lit.includes(id) && "nb-lit"),
      style: placed(id),
      title: capital(name("ingredient", id)),
      "data-ingredient": id,
      children: <Ingredient id={id} />,
    };
    if (!onPair) return <span key={id} {...props} />;
    return (
      <button
        key={id}
        type="button"
        aria-pressed={picked === id}
        onClick={() => choose(id, picked ?? id)}
        {...stop(id)}
        {...props}
      />
    );
  }

  return (
    <fieldset
      class={classes("nb-triangle", flat && "nb-triangle-flat")}
      style={{ aspectRatio: `8 / ${height}` }}
      aria-label={t("notebook-triangle")}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 8 ${height}`} aria-hidden="true">
        <path class="nb-rays" d={INGREDIENTS.map(rays).join("")} />
        {picked && <path class="nb-rays nb-lit" d={rays(picked)} />}
        {pair && <path class="nb-rays nb-lit" d={roof(pair)} />}
      </svg>
      {INGREDIENTS.map(foot)}
      {PAIRS.map(hole)}
    </fieldset>
  );
}
