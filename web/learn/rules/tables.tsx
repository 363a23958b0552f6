// The printed figures, as the engine has them.
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api";
import { about, aboutZone, figures } from "../../rules";
import {
  Coin,
  Cube,
  capital,
  list,
  name,
  Segmented,
  Space,
  signed,
  t,
  useStore,
  watchable,
} from "../../shared";

const players = watchable("2");

/** The first cell of each row heads it. */
function Table({ id, head, rows }: { id: string; head: string[]; rows: ComponentChildren[][] }) {
  return (
    <table class="rules-table" data-table={id}>
      <thead>
        <tr>
          {head.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const heads = (id: string) => t(`rules-head-${id}`).split(" | ");

export const span = (first: number, last: number) => (first === last ? `${first}` : `${first}–${last}`);

function usePlayers() {
  const chosen = useStore(players);
  const options = Object.keys(figures().by_players).map((value) => ({ value, label: value }));
  const choice = (
    <Segmented label={t("rules-players")} options={options} value={chosen} onChange={players.write} />
  );
  return [figures().by_players[chosen], choice] as const;
}

export function SetUp() {
  const { opening_hand, by_players } = figures();
  const hands = Object.entries(opening_hand).map(([variant, cards]) => [
    capital(name("variant", variant)),
    cards,
  ]);
  const cubes = Object.entries(by_players).map(([count, table]) => [count, table.cubes]);
  return (
    <div class="rules-pair">
      <Table id="hand" head={heads("hand")} rows={hands} />
      <Table id="cubes" head={heads("cubes")} rows={cubes} />
    </div>
  );
}

function reward({ cost, ingredients, favors }: Schemas["OrderSpace"]): string {
  const parts = [
    cost && t("rules-order-cost", { count: cost }),
    ingredients && t("rules-order-ingredients", { count: ingredients }),
    favors && t("rules-order-favors", { count: favors }),
  ];
  return list(parts.filter((part) => part !== 0)) || t("rules-order-nothing");
}

export function OrderTrack() {
  const [table, choice] = usePlayers();
  const rows = Object.entries(table?.order_track ?? {}).map(([number, space]) => [number, reward(space)]);
  rows.push([t("rules-order-paralyzed"), reward(figures().paralysis_space)]);
  return (
    <>
      {choice}
      <Table id="order" head={heads("order")} rows={rows} />
    </>
  );
}

export function CubeCosts() {
  const [table, choice] = usePlayers();
  const rows = Object.entries(table?.spaces ?? {}).map(([id, { cubes, first_round, last_round }]) => [
    <span key="name" class="rules-named">
      <Space id={id} size={28} silent /> {name("space", id)}
    </span>,
    <span key="cubes" class="rules-costs" role="img" aria-label={cubes.join(", ")}>
      {cubes.map((count, nth) => (
        <span key={nth}>
          {Array.from({ length: count }, (_, cube) => (
            <Cube key={cube} seat={0} size={16} silent />
          ))}
        </span>
      ))}
    </span>,
    span(first_round, last_round),
  ]);
  return (
    <>
      {choice}
      <Table id="spaces" head={heads("spaces")} rows={rows} />
    </>
  );
}

export function Guarantees() {
  const rows = Object.entries(figures().base_prices).map(([quality, price]) => [
    capital(name("quality", quality)),
    about(`quality-${quality}`),
    <Coin key="price" amount={price} />,
  ]);
  const bids = figures().bid_smileys.map((smileys, discount) => [discount, smileys]);
  return (
    <>
      <Table id="guarantees" head={heads("guarantees")} rows={rows} />
      <Table id="bids" head={heads("bids")} rows={bids} />
    </>
  );
}

export function Conferences() {
  const rows = Object.entries(figures().conferences).flatMap(([round, variants]) =>
    Object.entries(variants).map(([variant, changes]) => [
      t("rules-conference", { round, variant }),
      ...changes.map(signed),
    ]),
  );
  return <Table id="conferences" head={heads("conferences")} rows={rows} />;
}

export function Zones() {
  const { zones } = figures();
  const rows = zones.map((zone, place) => {
    const next = zones[place + 1];
    const range = next ? span(zone.lowest, next.lowest - 1) : `${zone.lowest}+`;
    return [
      range,
      <>
        <strong>{capital(name("zone", zone.name))}.</strong> {aboutZone(zone.name)}
      </>,
    ];
  });
  return <Table id="zones" head={heads("zones")} rows={rows} />;
}
