import { Artifact, capital, Favor, Ingredient, name, Potion, t } from "../../shared";
import { CardBack } from "../Amounts";
import { type Move, type Notated, times } from "../wire";

const SIZE = 26;

const card = (id: string) => (
  <span class="plan-part">
    <Ingredient id={id} size={SIZE} silent /> {capital(name("ingredient", id))}
  </span>
);
const along = (favor: string, count = 0) => times(count, (nth) => <Favor key={nth} id={favor} size={SIZE} />);

function faceOf(move: Move) {
  switch (move.type) {
    case "take":
      return card(move.ingredient);
    case "draw":
      return (
        <span class="plan-part">
          <CardBack of="ingredients" /> {t("plan-way-draw")}
        </span>
      );
    case "transmute":
      return [card(move.ingredient), along("sage", move.sages)];
    case "bid":
      return t("plan-way-bid", { discount: move.discount });
    case "offer":
      return [
        <span key="offer" class="plan-part">
          <Potion id={move.potion} size={SIZE} /> {t("plan-way-guarantee", { quality: move.guarantee })}
        </span>,
        along("barmaid", move.barmaids),
        along("merchant", move.merchants),
      ];
    case "exhibit":
      return <Potion id={move.potion} size={SIZE} />;
    case "mix":
      return (
        <span class="plan-pair">
          {card(move.first)} + {card(move.second)}
        </span>
      );
    case "buy":
      return [
        <span key="buy" class="plan-part">
          <Artifact id={move.artifact} size={SIZE} silent /> {capital(name("artifact", move.artifact))}
        </span>,
        along("shopkeeper", move.shopkeepers),
      ];
    default:
      return t("table-refuse-decline");
  }
}

/** A planned way in its pieces. */
export function WayFace({ way, id }: { way: Notated[]; id: string }) {
  return (
    <span class="plan-face" id={id}>
      {way.map(({ typed_move }) => faceOf(typed_move))}
    </span>
  );
}
