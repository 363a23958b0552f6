// What lies on the spaces for foraging, selling and exhibiting.

import { about } from "../../rules";
import {
  Adventurer,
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

export function IngredientRow({ view }: { view: View }) {
  const { ingredient_deck: deck, ingredient_discards: discards } = view.piles;
  return (
    <div class="stall" data-area="row">
      {view.ingredient_row.map((card, place) => (
        <Spot key={place} piece={`row ${place}`} text={capital(name("ingredient", card))}>
          <Ingredient id={card} />
        </Spot>
      ))}
      {view.ingredient_row.length === 0 && <p class="space-gist">{t("table-row-empty")}</p>}
      <Spot
        piece="deck"
        class="stall-deck"
        label={t("table-deck")}
        title={t("table-deck")}
        text={t("table-piles", { deck, discards })}
      >
        <CardBack of="ingredients" />
      </Spot>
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
      <Adventurer id={id} size={next ? 28 : 38} silent />
      <span>
        {next && <small>{t("table-next")}</small>}
        <span class="visit-potions">
          {wanted.map((potion) => (
            <span key={potion} class={classes(blocked.includes(potion) && "visit-blocked")}>
              <Potion id={potion} size={next ? 21 : 32} silent />
              {blocked.includes(potion) && <Glyph name="close" size={28} />}
            </span>
          ))}
        </span>
      </span>
    </Spot>
  );
}

export function Adventurers({ view }: { view: View }) {
  // The first one shown is that of round 2.
  const [now, next] = [view.adventurers[view.round - 2], view.adventurers[view.round - 1]];
  return (
    <div class="stall" data-area="adventurer">
      {now && view.adventurer && <Visit id={now} wanted={view.adventurer} blocked={view.blocked} />}
      {next && view.next_adventurer && <Visit id={next} wanted={view.next_adventurer} next />}
    </div>
  );
}

export function Exhibition({ view, names }: Seen) {
  return (
    <div class="stall" data-area="exhibition">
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
  );
}
