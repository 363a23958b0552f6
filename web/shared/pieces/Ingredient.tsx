import { classes } from "../browser";
import { capital, name, t } from "../i18n";
import { steady } from "../ui/Steady";
import { Piece, type PieceProps } from "./Piece";
import { Specimen } from "./specimens";

export const Ingredient = steady(function Ingredient({ id, ...piece }: PieceProps & { id: string }) {
  return (
    <Piece {...piece} tone={`ingredient-${id}`} label={name("ingredient", id)}>
      <circle class="ingredient-ground" cx="50" cy="50" r="48" />
      <Specimen id={id} />
    </Piece>
  );
});

/** A card with its name on it; face down without an `id`. */
export function IngredientCard({ id, size = 72, silent, class: extra }: PieceProps & { id?: string | null }) {
  return (
    <span
      class={classes("card", id ? `ingredient-${id}` : "card-back", extra)}
      style={{ "--card-size": `calc(${size} * var(--px))` }}
      role="img"
      aria-label={id ? name("ingredient", id) : t("piece-card-face-down")}
      aria-hidden={silent || undefined}
    >
      {id && <Ingredient id={id} silent />}
      {id && <span class="card-name">{capital(name("ingredient", id))}</span>}
    </span>
  );
}
