import { about, figures } from "../../rules";
import { classes, Potion, SeatMarker, t } from "../../shared";
import { Gains } from "../Amounts";
import { Spot, useChoice, useChoosing } from "../Spot";
import type { Effect } from "../wire";
import { Arriving } from "./Arriving";
import { printedFor, type Seen, seatsWhere } from "./seen";

function Markers({ seats, names }: { seats: readonly number[]; names: Seen["names"] }) {
  return seats.map((seat) => (
    <Arriving key={seat} from={seat} class="order-marker">
      <SeatMarker seat={seat} owner={names[seat]} size={26} />
    </Arriving>
  ));
}

function OrderSpace({ view, names, number, printed }: Seen & { number: number; printed: Effect }) {
  const piece = `order ${number}`;
  const choice = useChoice(piece);
  const seats = seatsWhere(view, (player) => player.order_space === number);
  // An artifact may change what the space gives this player.
  const effect = (!choice?.blocked && choice?.effect) || printed;
  return (
    <Spot
      piece={piece}
      class={classes("order-space", seats.length > 0 && `order-taken seat-${seats[0]}`)}
      title={t("table-order-space", { number })}
      text={
        <span class="note-lines">
          <Gains effect={effect} />
          {about("order")}
        </span>
      }
    >
      <span class="visually-hidden">{t("table-order-space", { number })}</span>
      <span class="order-number" aria-hidden="true">
        {number}
        <Markers seats={seats} names={[]} />
      </span>
      <Gains effect={effect} otherwise="–" />
      <span class="visually-hidden">{seats.map((seat) => names[seat])}</span>
    </Spot>
  );
}

export function OrderTrack({ view, names }: Seen) {
  const look = classes(
    "order-track",
    useChoosing("order") && "order-open",
    view.paralyzed.length > 0 && "order-longer",
  );
  return (
    <div class={look} data-area="order">
      <h2 class="board-label">{t("table-order")}</h2>
      {Object.entries(printedFor(view).order_track).map(([number, { cost, ...cards }]) => (
        <OrderSpace
          key={number}
          {...{ view, names }}
          number={Number(number)}
          printed={{ gold: -cost, ...cards }}
        />
      ))}
      {view.paralyzed.length > 0 && (
        <Spot
          piece="paralysis"
          class="order-space order-paralysis"
          title={t("table-paralysis-space")}
          text={about("paralysis")}
        >
          <Potion id="green-" size={22} />
          <Markers seats={view.paralyzed} names={names} />
          <Gains effect={figures().paralysis_space} />
        </Spot>
      )}
    </div>
  );
}
