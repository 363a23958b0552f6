import { about } from "../../rules";
import { classes, Ingredient, Points, SeatMarker, t } from "../../shared";
import { Spot } from "../Spot";
import type { View } from "../wire";
import { type Seen, seatsWhere } from "./seen";

export function GrantFace({ view, tile }: { view: View; tile: number }) {
  const { ingredients = [], points } = view.grant_tiles[tile - 1] ?? {};
  return (
    <>
      <span class="grant-ingredients">
        {ingredients.map((ingredient) => (
          <Ingredient key={ingredient} id={ingredient} size={22} />
        ))}
      </span>
      <Points amount={points} size={16} />
    </>
  );
}

export function Grants({ view, names }: Seen) {
  const text = (
    <span class="note-lines">
      <span>{about("grant")}</span>
      {view.stand_in_grants && <span>≈ {about("stand-in")}</span>}
    </span>
  );
  return (
    <div class="grants" data-area="grants">
      <h2 class="board-label">{t("table-grants")}</h2>
      {view.grant_tiles.map((_, place) => {
        const tile = place + 1;
        const [owner] = seatsWhere(view, (player) => player.grants.includes(tile));
        return (
          <Spot
            key={tile}
            piece={`grant ${tile}`}
            class={classes("grant", owner !== undefined && "grant-won")}
            title={t("table-grant", { tile })}
            text={text}
          >
            <GrantFace view={view} tile={tile} />
            {owner !== undefined && (
              <SeatMarker class="grant-owner" seat={owner} owner={names[owner]} size={18} />
            )}
            {view.stand_in_grants && (
              <span class="grant-stand-in" role="img" aria-label={t("table-stand-in")}>
                ≈
              </span>
            )}
          </Spot>
        );
      })}
    </div>
  );
}
