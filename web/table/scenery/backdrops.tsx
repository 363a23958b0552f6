// What lies behind every place. It runs far past the drawing's frame, so that a lot of any shape is filled.
import { box, disc, Line, row, Wash } from "./pen";

const [LEFT, WIDTH] = [-360, 1260];
const across = (step: number, outline: (x: number) => string) => row(LEFT, step, WIDTH / step, outline);

export function Sky() {
  const cloud = (x: number, y: number) => `M${x} ${y}a6 6 0 016-7 9 9 0 0117-2 7 7 0 0110 9Z`;
  const stars = (x: number) => `M${x} 8h.1m23-30h.1m14 44h.1m19-70h.1m9 52h.1m-50-70h.1m58 50h.1`;
  return (
    <>
      <Wash d={across(140, (x) => cloud(x + 58, 22) + cloud(x + 128, -14))} fill="var(--cloud)" />
      <Line d={across(84, stars)} color="var(--star)" width={1.6} />
    </>
  );
}

export function Street() {
  const roofs = (x: number) =>
    `M${x} 91V58l11-13 11 13v-8h5V36l5-16 5 16v26h5l6-10h5v-6h4v6h11l7 10v-8l15-12v49Z`;
  const houses = (x: number) => `M${x} 91V70l14-15 14 15v5h4l5-10h5v-5h4v5h11l6 10v16Z`;
  const windows = (x: number) => box(x + 12, 66, 4, 6) + box(x + 39, 79, 4, 5) + box(x + 50, 79, 4, 5);
  return (
    <>
      <Wash d={across(90, roofs)} fill="var(--far)" />
      <Wash d={across(63, houses)} fill="var(--near)" />
      <Wash d={across(63, windows)} fill="var(--far-pane)" />
      <Wash d={box(LEFT, 90, WIDTH, 60)} fill="var(--cobbles)" />
      <Line d={`M${LEFT} 90h${WIDTH}`} />
      <Line d={across(18, (x) => `M${x} 94h7m2 4h7`)} color="rgb(40 15 40 / 16%)" width={2.4} />
    </>
  );
}

export function Woods() {
  const fir = (x: number, top: number) =>
    `M${x} ${top}l10 20h-5l11 19h-6l12 22v40h-44v-40l12-22h-6l11-19h-5Z`;
  const crown = (x: number) => disc(x, 44, 17) + disc(x + 17, 36, 19) + disc(x + 33, 48, 16);
  return (
    <>
      <Wash d={across(60, (x) => fir(x, 8) + fir(x + 29, 20))} fill="var(--far-leaf)" />
      <Wash d={across(105, (x) => `M${x + 13} 50h8l2 42h-13Z`)} fill="var(--timber)" />
      <Wash d={across(105, crown)} fill="var(--deep-leaf)" />
      <Wash d={across(105, (x) => disc(x + 12, 29, 8) + disc(x - 3, 39, 7))} fill="var(--leaf)" />
      <Wash d={across(70, (x) => disc(x, 88, 12) + disc(x + 17, 86, 15))} fill="var(--deep-leaf)" />
      <Wash d={across(140, (x) => `M${x} 86q35-7 70 0t70 0h1v60h-141Z`)} fill="var(--grass)" />
      <Line d={across(42, (x) => `M${x} 96l-2-4m4 4v-5m2 5l2-4`)} color="var(--deep-leaf)" width={1} />
      <Line d={across(70, (x) => `M${x + 9} 70h.1m22-9h.1m20 15h.1`)} color="var(--firefly)" width={2.2} />
    </>
  );
}
