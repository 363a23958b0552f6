import type { ComponentChildren } from "preact";
import { INGREDIENTS, type IngredientId } from "../../shared";

const COLUMN = 100;

interface Props {
  /** The rise from one row of cells to the next, where a column is 100 wide. */
  rise: number;
  /** What a pair's cell holds, drawn around the point 0, 0. */
  cell?: (first: IngredientId, second: IngredientId) => ComponentChildren;
}

/** The lattice of the 28 pairs. It stands on a row of the eight ingredients, in equal columns. */
export function Pyramid({ rise, cell }: Props) {
  const height = 8 * rise;
  const diamond = `M0 ${-rise}L${COLUMN / 2} 0L0 ${rise}L${-COLUMN / 2} 0Z`;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: each cell has its own name
    <svg class="reader-pyramid" viewBox={`0 -2 ${8 * COLUMN} ${height + 2}`} aria-hidden={!cell || undefined}>
      {INGREDIENTS.flatMap((first, left) =>
        INGREDIENTS.slice(left + 1).map((second, gap) => (
          <g
            key={first + second}
            transform={`translate(${(left + 1 + gap / 2) * COLUMN} ${height - (gap + 1) * rise})`}
          >
            <path class={gap % 2 ? "reader-cell" : "reader-cell reader-cell-shaded"} d={diamond} />
            {cell?.(first, second)}
          </g>
        )),
      )}
    </svg>
  );
}
