import { name } from "../i18n";
import { steady } from "../ui/Steady";
import { Curio } from "./curios";
import { Inlay, Piece, type PieceProps } from "./Piece";
import { ADVENTURER_PICTURES, FAVOR_PICTURES, SPACE_PICTURES } from "./pictures";

/** Makes the piece for one kind of thing: its picture on a plaque of that kind's shape and color. */
function plaque(kind: string, pictures: Record<string, string>, outline: string, inlay: number) {
  return ({ id, ...piece }: PieceProps & { id: string }) => (
    <Piece {...piece} tone={`plaque-${kind}`} label={name(kind, id)}>
      <path class="plaque" d={outline} />
      <path class="plaque-trim" d={outline} transform="translate(6 6) scale(.88)" />
      <Inlay class="plaque-picture" path={pictures[id] ?? ""} size={inlay} />
    </Piece>
  );
}

const OCTAGON = "M25 3H75L97 25V75L75 97H25L3 75V25Z";
const NOTCHED = "M16 3H84A13 13 0 0097 16V84A13 13 0 0084 97H16A13 13 0 003 84V16A13 13 0 0016 3Z";
const ARCH = "M5 97V42C5 17 26 3 50 3S95 17 95 42V97Z";
const DISC = "M50 3A47 47 0 1150 97 47 47 0 1150 3Z";

export const Artifact = steady(function Artifact({ id, ...piece }: PieceProps & { id: string }) {
  return (
    <Piece {...piece} tone="plaque-artifact" label={name("artifact", id)}>
      <path class="plaque" d={OCTAGON} />
      <circle class="plaque-glow" cx="50" cy="50" r="36" />
      <Curio id={id} />
    </Piece>
  );
});

export const Favor = plaque("favor", FAVOR_PICTURES, NOTCHED, 62);
export const Adventurer = plaque("adventurer", ADVENTURER_PICTURES, ARCH, 66);
export const Space = plaque("space", SPACE_PICTURES, DISC, 64);
