import { name, t } from "../i18n";
import { steady } from "../ui/Steady";
import { Sign, toneOf } from "./Alchemical";
import { Piece, type PieceProps } from "./Piece";

interface Flask {
  glass: string;
  liquid: string;
  shine: string;
}

// Each color has a bottle of its own shape.
const NEUTRAL: Flask = {
  glass: "M40 18V26Q29 29 29 40V80Q29 96 50 96T71 80V40Q71 29 60 26V18Z",
  liquid: "M29 46Q40 41 50 46T71 46V80Q71 96 50 96T29 80Z",
  shine: "M36 54V72",
};
const FLASKS: Record<string, Flask> = {
  red: {
    glass: "M40 18V32L11 83Q5 96 20 96H80Q95 96 89 83L60 32V18Z",
    liquid: "M33 44Q42 40 50 44T67 44L89 83Q95 96 80 96H20Q5 96 11 83Z",
    shine: "M32 59L21 79",
  },
  green: {
    glass: "M40 18V30H25Q15 30 15 40V86Q15 96 25 96H75Q85 96 85 86V40Q85 30 75 30H60V18Z",
    liquid: "M15 43Q32 37 50 43T85 43V86Q85 96 75 96H25Q15 96 15 86Z",
    shine: "M23 52V76",
  },
  blue: {
    glass: "M40 18V28.500A34.5 34.5 0 1060 28.500V18Z",
    liquid: "M21.5 42Q36 37 50 42T78.5 42A34.5 34.5 0 1121.5 42Z",
    shine: "M25 54Q21 66 28 77",
  },
};

/** A flask on the 100 grid, for pieces that hold one. */
export function FlaskDrawing({ id }: { id: string }) {
  const [color, sign] = [id.slice(0, -1), id.slice(-1)];
  const flask = FLASKS[color];
  const { glass, liquid, shine } = flask ?? NEUTRAL;
  return (
    <g class={flask ? toneOf(color, sign) : "tone-neutral"}>
      <path class="cork" d="M41 4H59L57 18H43Z" />
      <path class="glass" d={glass} />
      <path class="liquid" d={liquid} />
      <path class="shine" d={shine} />
      <path class="flask-edge" d={glass} />
      <rect class="flask-lip" x="35" y="14" width="30" height="7" rx="3.5" />
      <g transform={`translate(50 ${color === "red" ? 72 : 68}) scale(2.6)`}>
        {flask ? <Sign sign={sign} /> : <circle class="sign" r="3.8" />}
      </g>
    </g>
  );
}

export function potionLabel(id: string): string {
  if (id === "neutral") return name("potion", id);
  return t("piece-potion", { potion: id, color: id.slice(0, -1), sign: id.slice(-1) });
}

export const Potion = steady(function Potion({ id, ...piece }: PieceProps & { id: string }) {
  return (
    <Piece {...piece} label={potionLabel(id)}>
      <FlaskDrawing id={id} />
    </Piece>
  );
});
