import { aspectsOf, type ColorId } from "../alchemy";
import { t } from "../i18n";
import { steady } from "../ui/Steady";
import { Piece, type PieceProps } from "./Piece";

// Circles of radius 10 that differ without color: red is a flame, green a leaf, blue a bubble.
export const ASPECT_SHAPES: Record<ColorId, string> = {
  red: "M0-14.200L7.07-7.070A10 10 0 11-7.07-7.070Z",
  green: "M-9.6-9.600H0A9.6 9.6 0 019.6 0V9.600H0A9.6 9.6 0 01-9.6 0Z",
  blue: "M0-10A10 10 0 110 10 10 10 0 110-10Z",
};

export function Sign({ sign }: { sign: string }) {
  return <path class="sign" d={sign === "+" ? "M-5 0H5M0-5V5" : "M-5 0H5"} />;
}

/** Plus is solid and minus is pale, so that the sign reads even where the symbol is too small to. */
export function toneOf(color: string, sign: string): string {
  return `tone-${color} ${sign === "-" ? "tone-minus" : "tone-plus"}`;
}

function Circle({
  color,
  sign,
  x,
  y,
  radius,
}: {
  color: ColorId;
  sign: string;
  x: number;
  y: number;
  radius: number;
}) {
  return (
    <g class={toneOf(color, sign)} transform={`translate(${x} ${y}) scale(${radius / 10})`}>
      <path class="aspect" d={ASPECT_SHAPES[color]} />
      {sign && <Sign sign={sign} />}
    </g>
  );
}

const PLACES = { red: [50, 33], green: [25, 74], blue: [75, 74] } as const;

/** Red is always on top, green on the left and blue on the right. */
export const Alchemical = steady(function Alchemical({
  id,
  highlight,
  ...piece
}: PieceProps & { id: string; highlight?: string | null }) {
  const aspects = aspectsOf(id);
  const spoken = aspects.map(({ color, sign, big }) => [
    color,
    t("piece-sized-aspect", { color, sign, big }),
  ]);
  return (
    <Piece {...piece} label={t("piece-alchemical", Object.fromEntries(spoken))}>
      <path class="bond" d="M50 33L25 74H75Z" />
      {aspects.map(({ color, sign, big }) => (
        <g key={color} opacity={highlight && highlight !== color ? 0.25 : undefined}>
          <Circle
            color={color}
            sign={sign}
            x={PLACES[color][0]}
            y={PLACES[color][1]}
            radius={big ? 21.5 : 13}
          />
        </g>
      ))}
    </Piece>
  );
});

/** One circle. `id` is a signed aspect (`red+`) or a bare color (`red`). */
export function Aspect({ id, big, ...piece }: PieceProps & { id: string; big?: boolean }) {
  const color = id.replace(/[+-]$/, "") as ColorId;
  const sign = id.slice(color.length);
  const message = !sign ? "piece-color" : big === undefined ? "piece-aspect" : "piece-sized-aspect";
  return (
    <Piece size={24} {...piece} label={t(message, { color, sign, big })}>
      <Circle
        color={color}
        sign={sign}
        x={50}
        y={color === "red" ? 57 : 52}
        radius={big === false ? 23 : 38}
      />
    </Piece>
  );
}
