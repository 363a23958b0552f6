// What the town is drawn with. Its materials are set in styles/scenery.css, by day and by night.
import type { ComponentChildren } from "preact";

export const INK = "#33212b";
export const GOLD = "#f5c542";
export const PAGE = "#fff6e0";
export const PLASTER = "var(--plaster)";
export const TIMBER = "var(--timber)";
export const PLANK = "var(--plank)";
export const STONE = "var(--stone)";
export const BRICK = "var(--brick)";
export const TILES = "var(--tiles)";
export const SLATE = "var(--slate)";
export const CLOTH = "var(--cloth)";
export const PANE = "var(--pane)";
export const LAMPLIGHT = "var(--lamplight)";
export const LEAF = "var(--leaf)";

interface Outline {
  d: string;
  fill: string;
}

/** A color inside an ink line. */
export function Shape({ d, fill }: Outline) {
  return <path d={d} fill={fill} />;
}

/** A color without a line; a shadow unless told. */
export function Wash({ d, fill = "rgb(40 15 40 / 20%)" }: { d: string; fill?: string }) {
  return <path d={d} fill={fill} stroke="none" />;
}

export function Line({ d, color, width }: { d: string; color?: string; width?: number }) {
  return <path d={d} fill="none" stroke={color} stroke-width={width} />;
}

/** A colored line inside an ink one. */
export function Rod({ d, color, width }: { d: string; color: string; width: number }) {
  return (
    <>
      <Line d={d} width={width + 2.4} />
      <Line d={d} color={color} width={width} />
    </>
  );
}

export function At({ x, y, size = 1, children }: Position & { children: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width={1.3 / Math.sqrt(size)}>
      {children}
    </g>
  );
}

export interface Position {
  x: number;
  y: number;
  size?: number;
}

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0a${r} ${r} 0 10${-2 * r} 0Z`;

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** A doorway, by the left end of its sill. */
export const arch = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 01${width} 0V${y}Z`;

/** One outline, `count` times at even steps. */
export const row = (from: number, step: number, count: number, outline: (x: number) => string) =>
  Array.from({ length: count }, (_, nth) => outline(from + nth * step)).join("");

export function Window({ x, y, size }: Position) {
  return (
    <At {...{ x, y, size }}>
      <Shape d={arch(-5, 0, 10, 15)} fill={PANE} />
      <Line d="M0 0V-15M-5-7H5" width={0.9} />
      <Shape d={box(-6.5, 0, 13, 2)} fill={PLANK} />
    </At>
  );
}

export function Bottle({ color, ...at }: Position & { color: string }) {
  return (
    <At {...at}>
      <Shape d={box(-1.5, -17, 3, 4)} fill="#c08a4a" />
      <Shape d="M-2-14H2V-10.500C8-8 7 0 2 0H-2C-7 0-8-8-2-10.500Z" fill="#f4fbff" />
      <Wash d="M-5.2-6H5.200Q5.500-1 2-.7H-2Q-5.500-1-5.200-6Z" fill={color} />
    </At>
  );
}

export function Lantern(at: Position) {
  return (
    <At {...at}>
      <Wash d={disc(0, 7, 15)} fill="var(--halo)" />
      <Wash d={disc(0, 7, 9)} fill="var(--halo)" />
      <Shape d="M-4 3H4L3 12H-3Z" fill="#ffd45e" />
      <Shape d="M-5 3L0-1 5 3ZM-3.500 12H3.500V13.500H-3.500Z" fill="#40354b" />
    </At>
  );
}

export function Smoke({ color = "var(--smoke)", ...at }: Position & { color?: string }) {
  return (
    <At {...at}>
      <Wash d={disc(0, -3, 3.5) + disc(5, -8, 5) + disc(13, -11, 6) + disc(24, -14, 3.5)} fill={color} />
    </At>
  );
}
