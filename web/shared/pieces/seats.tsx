import type { ColorId } from "../alchemy";
import { name, t } from "../i18n";
import { steady } from "../ui/Steady";
import { ASPECT_SHAPES } from "./Alchemical";
import { Piece, type PieceProps } from "./Piece";

// A crown, a bolt, a tower and a keyhole, within 10 of the origin.
const EMBLEMS = [
  "M-8 7L-10-6-4.5-1 0-9 4.5-1 10-6 8 7Z",
  "M3.5-11L-7.5 2H-1L-3.5 11 7.5-2H1Z",
  "M-8-9H-4.300V-6H-1.800V-9H1.800V-6H4.300V-9H8V-3L5.3-1V5L8 9H-8L-5.3 5V-1L-8-3Z",
  "M-2.7.8A5.8 5.8 0 112.7.8L5.8 10H-5.800Z",
];

interface SeatProps extends PieceProps {
  seat: number;
  /** Whose it is, for the spoken name. */
  owner?: string;
}

function Emblem({ seat, transform }: { seat: number; transform: string }) {
  return <path class="emblem" d={EMBLEMS[seat]} transform={transform} />;
}

const ownerOf = (seat: number, owner?: string) => owner ?? t(`piece-seat-${seat}`);

export const SeatMarker = steady(function SeatMarker({ seat, owner, ...piece }: SeatProps) {
  return (
    <Piece size={28} {...piece} tone={`seat-${seat}`} label={ownerOf(seat, owner)}>
      <path class="seat-body" d="M50 5Q68 14 89 13V48Q89 80 50 96Q11 80 11 48V13Q32 14 50 5Z" />
      <path d="M50 8Q68 17 86 16V48Q86 78 50 93Z" fill="#000" opacity=".1" />
      <Emblem seat={seat} transform="translate(50 48) scale(2.4)" />
    </Piece>
  );
});

/** An action cube; without a seat, the outline of a place for one. */
export const Cube = steady(function Cube({
  seat,
  owner,
  ...piece
}: Omit<SeatProps, "seat"> & { seat?: number | null }) {
  const outline = "M7 27L27 7H93V73L73 93H7Z";
  if (seat == null) {
    return (
      <Piece size={22} {...piece} label={t("piece-cube-place")}>
        <rect class="empty-place" x="12" y="12" width="76" height="76" rx="12" />
      </Piece>
    );
  }
  return (
    <Piece
      size={22}
      {...piece}
      tone={`seat-${seat}`}
      label={t("piece-cube", { owner: ownerOf(seat, owner) })}
    >
      <path class="seat-body" d={outline} />
      <path d="M11 27L28 10H89L73 27Z" fill="#fff" opacity=".4" />
      <path d="M73 27L90 10V72L73 89Z" fill="#000" opacity=".28" />
      <Emblem seat={seat} transform="translate(41 59) scale(2.3)" />
    </Piece>
  );
});

const WAX =
  "M50 5C58 3 63 9 70 10S83 14 85 23 96 35 95 45 97 60 91 68 86 83 76 86 65 97 54 95 39 98 31 91 16 87 13 77 3 64 5 54 2 39 9 31 13 16 23 13 40 7 50 5Z";

function Face({ kind }: { kind: string }) {
  if (kind === "gold" || kind === "silver") {
    const star =
      kind === "gold"
        ? "M50 21L58 40 78 42 63 55 68 75 50 64 32 75 37 55 22 42 42 40Z"
        : "M50 22L57 43 78 50 57 57 50 78 43 57 22 50 43 43Z";
    return <path class={`star star-${kind}`} d={star} />;
  }
  return (
    <g class={`tone-${kind} tone-plus`} transform={`translate(50 ${kind === "red" ? 54 : 50}) scale(2.2)`}>
      <path class="aspect" d={ASPECT_SHAPES[kind as ColorId]} />
      <path class="sign hedge-mark" d="M-3.2-3A3.2 3.2 0 111.5-.2Q0 .6 0 2M0 6V6.1" />
    </g>
  );
}

/** Face down while `kind` is null. It turns over when `kind` changes. */
export function Seal({ seat, owner, kind, ...piece }: SeatProps & { kind?: string | null }) {
  const seal = kind ? name("seal", kind) : t("piece-seal-face-down");
  return (
    <Piece
      {...piece}
      tone={`seat-${seat} seal`}
      label={owner ? t("piece-owned", { piece: seal, owner }) : seal}
    >
      <g class={kind ? "seal-side seal-away" : "seal-side"}>
        <path class="seat-body" d={WAX} />
        <circle class="seal-ring" cx="50" cy="50" r="32" />
        <Emblem seat={seat} transform="translate(50 50) scale(2.1)" />
      </g>
      <g class={kind ? "seal-side" : "seal-side seal-away"}>
        <path class="seat-body" d={WAX} />
        <circle
          class={kind === "gold" || kind === "silver" ? "seal-night" : "seal-paper"}
          cx="50"
          cy="50"
          r="34"
        />
        {kind && <Face kind={kind} />}
        <circle class="seat-body seal-badge" cx="81" cy="81" r="16" />
        <Emblem seat={seat} transform="translate(81 81) scale(1.05)" />
      </g>
    </Piece>
  );
}
