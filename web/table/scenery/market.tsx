// The second street: the door at which adventurers knock, and the shop. Both run on to the right, behind their wares.
import {
  At,
  arch,
  Bottle,
  box,
  CLOTH,
  disc,
  GOLD,
  LAMPLIGHT,
  Lantern,
  LEAF,
  Line,
  PAGE,
  PLANK,
  PLASTER,
  row,
  Shape,
  STONE,
  TILES,
  TIMBER,
  Wash,
  Window,
} from "./pen";
import { ADVENTURERS, Shopkeeper } from "./people";

export function Door({ visitor }: { visitor?: string }) {
  const Visitor = ADVENTURERS[visitor ?? ""];
  return (
    <>
      <Shape d={box(14, 16, 600, 75)} fill={PLASTER} />
      <Line
        d={`M16 18V76${row(100, 56, 9, (x) => `M${x} 18V76M${x} 60l14 16m28 0l14-16`)}`}
        color={TIMBER}
        width={3}
      />
      <Shape d={box(12, 76, 600, 15)} fill={STONE} />
      <Line d={row(14, 20, 30, (x) => `M${x} 83h20m-6 0v-6m-9 6v7`)} color="rgb(40 15 40 / 25%)" width={1} />
      <Wash d={box(14, 16, 600, 6)} />
      <Shape d="M6 17L20-6H620V17Z" fill={TILES} />
      <Line
        d={row(18, 10, 60, (x) => `M${x} 1q5 6 10 0M${x - 5} 9q5 6 10 0`)}
        color="rgb(40 15 40 / 30%)"
        width={1}
      />
      {[128, 184, 240, 296].map((x) => (
        <Window key={x} x={x} y={54} size={1.5} />
      ))}
      <Shape d={arch(32, 91, 56, 69)} fill={STONE} />
      <Shape d={arch(37, 91, 46, 64)} fill={Visitor ? LAMPLIGHT : PLANK} />
      <Lantern x={24} y={27} />
      {Visitor ? (
        <At x={61} y={43}>
          <Visitor />
        </At>
      ) : (
        <>
          <Line d="M48 31V90M60 28V90M72 31V90" color={TIMBER} width={1} />
          <Line d="M38 48H58M38 76H58" width={3} />
          <Line d={disc(74, 64, 3.5)} color={GOLD} width={1.8} />
        </>
      )}
      <Shape d="M90 82A6 6 0 0193 72 7 7 0 01105 72 6 6 0 01108 82Z" fill={LEAF} />
      <Shape d="M91 81H107L105 93H93Z" fill={TILES} />
    </>
  );
}

const WARES = ["#d5362c", "#2c9444", "#2668d4", GOLD];

export function Shop() {
  const stripe = (x: number) => `M${x + 4} 2h14l-4 15q-7 9-14 0Z`;
  return (
    <>
      <Shape d={box(16, 10, 600, 81)} fill="var(--indoors)" />
      <Line d="M18 46H616" color={PLANK} width={2.5} />
      {[28, 92, 106, 126, 150, 166, 190, 214, 230, 256].map((x, nth) => (
        <Bottle key={x} x={x} y={44} size={nth % 2 ? 0.8 : 1} color={WARES[nth % 4] ?? GOLD} />
      ))}
      <At x={60} y={43} size={0.92}>
        <Shopkeeper />
      </At>
      <Shape d={box(13, 12, 5, 79)} fill={TIMBER} />
      <Shape d={box(13, 73, 600, 18)} fill={PLANK} />
      <Line d={row(20, 30, 20, (x) => box(x, 78, 24, 9))} color={TIMBER} width={1} />
      <Shape d={box(9, 69, 604, 5)} fill="#c08a4a" />
      <Shape d="M24 69V60Q24 54 33 54T42 60V69Z" fill="#a8542a" />
      <Line d="M25 61H41M33 60v4" color={GOLD} width={1.8} />
      <Shape d={disc(87, 59, 7)} fill="#b9a0f0" />
      <Line d="M83 58q1-3 4-3" color={PAGE} />
      <Shape d="M81 69L83 65H91L93 69Z" fill={GOLD} />
      <Shape d={row(6, 28, 22, stripe)} fill={CLOTH} />
      <Shape d={row(20, 28, 22, stripe)} fill={PLASTER} />
      <Shape d={box(8, -2, 610, 4)} fill={TIMBER} />
    </>
  );
}
