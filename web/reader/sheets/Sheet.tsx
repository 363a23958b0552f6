import type { ComponentChildren } from "preact";
import { Button, capital, INGREDIENTS, Ingredient, type IngredientId, name, t } from "../../shared";
import "./sheets.css";

export type Row = (ingredient: IngredientId) => ComponentChildren;

/** The table under a pyramid: the eight ingredients, and then these rows. */
export function Columns({ rows }: { rows: Row[] }) {
  return (
    <table class="reader-columns">
      <thead>
        <tr>
          {INGREDIENTS.map((id) => (
            <th key={id} scope="col">
              <Ingredient id={id} />
              <span aria-hidden="true">{capital(name("ingredient", id))}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {INGREDIENTS.map((id) => (
              <td key={id}>{row(id)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PrintButton() {
  return (
    <Button kind="primary" glyph="print" class="reader-unprinted" onClick={() => print()}>
      {t("reader-print")}
    </Button>
  );
}
