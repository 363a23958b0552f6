// What lies on the spaces for foraging, selling and exhibiting.

import { about } from "../../rules";
import {
  COLORED_POTIONS,
  Cube,
  capital,
  classes,
  Glyph,
  Ingredient,
  list,
  name,
  Potion,
  t,
} from "../../shared";
import { CardBack } from "../Amounts";
import { Spot } from "../Spot";
import type { View } from "../wire";
import { type Seen, seatsWhere } from "./seen";

export function IngredientRow({ view }: Seen) {
  const { ingredient_deck: deck, ingredient_discards: discards } = view.piles;
  return (
    <div class="stall" data-area="row">
      <div class="wares wares-six">
        {view.ingredient_row.map((card, place) => (
          <Spot
            key={place}
            piece={`row ${place}`}
            class={`find ingredient-${card}`}
            text={capital(name("ingredient", card))}
          >
            <Ingredient id={card} />
            <span class="find-name" aria-hidden="true">
              {capital(name("ingredient", card))}
            </span>
          </Spot>
        ))}
        {view.ingredient_row.length === 0 && <p class="stall-empty">{t("table-row-empty")}</p>}
        <Spot
          piece="deck"
          class="find find-deck"
          label={t("table-deck")}
          title={t("table-deck")}
          text={t("table-piles", { deck, discards })}
        >
          <CardBack of="ingredients" />
        </Spot>
      </div>
    </div>
  );
}

interface VisitProps {
  id: string;
  wanted: readonly string[];
  blocked?: readonly string[];
  next?: boolean;
}

function Visit({ id, wanted, blocked = [], next }: VisitProps) {
  const potions = (ids: readonly string[]) => list(ids.map((potion) => name("potion", potion)));
  const text = t(next ? "table-next-wants" : "table-wants", { adventurer: id, potions: potions(wanted) });
  const taken = blocked.length > 0 ? t("table-blocked", { potions: potions(blocked) }) : "";
  return (
    <Spot
      piece={`adventurer ${id}`}
      class={classes("visit", next && "visit-next")}
      label={`${text} ${taken}`}
      title={name("adventurer", id)}
      text={`${text} ${taken}`}
    >
      <span class="visit-name" aria-hidden="true">
        {next ? t("table-next") : name("adventurer", id)}
      </span>
      <span class="visit-potions">
        {wanted.map((potion) => (
          <span key={potion} class={classes(blocked.includes(potion) && "visit-blocked")}>
            <Potion id={potion} silent />
            {blocked.includes(potion) && <Glyph name="close" />}
          </span>
        ))}
      </span>
    </Spot>
  );
}

/** The adventurer at the door, or of a later round. The first one is that of round 2. */
export const visitorOf = (view: View, later = 0) => view.adventurers[view.round - 2 + later];

export function Adventurers({ view }: Seen) {
  const [now, next] = [visitorOf(view), visitorOf(view, 1)];
  return (
    <div class="stall" data-area="adventurer">
      <div class="wares wares-visits">
        {now && view.adventurer && <Visit id={now} wanted={view.adventurer} blocked={view.blocked} />}
        {next && view.next_adventurer && <Visit id={next} wanted={view.next_adventurer} next />}
      </div>
    </div>
  );
}

export function Exhibition({ view, names }: Seen) {
  return (
    <div class="stall" data-area="exhibition">
      <div class="wares wares-six">
        {COLORED_POTIONS.map((potion) => (
          <Spot
            key={potion}
            piece={`exhibit ${potion}`}
            class="exhibit"
            title={capital(name("potion", potion))}
            text={about("space-exhibit")}
          >
            <Potion id={potion} size={32} />
            <span>
              {seatsWhere(view, (player) => player.exhibited.includes(potion)).map((seat) => (
                <Cube key={seat} seat={seat} owner={names[seat]} size={16} />
              ))}
            </span>
          </Spot>
        ))}
      </div>
    </div>
  );
}
