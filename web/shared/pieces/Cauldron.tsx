import { t } from "../i18n";
import { Piece, type PieceProps } from "./Piece";
import { FlaskDrawing, potionLabel } from "./Potion";

const BUBBLES = [
  [36, 3],
  [47, 4.5],
  [58, 2.5],
  [65, 3.5],
  [42, 2],
];

/** Bubbles, and once it has a `potion`, raises it after about a second. A new `key` brews again. */
export function Cauldron({ potion, ...piece }: PieceProps & { potion?: string | null }) {
  const tone = potion ? `cauldron-done tone-${potion.replace(/[+-]$/, "")}` : "";
  return (
    <Piece
      size={160}
      {...piece}
      height={120}
      tone={`cauldron ${tone}`}
      label={potion ? potionLabel(potion) : t("piece-cauldron")}
    >
      <ellipse cx="50" cy="115" rx="36" ry="4" fill="#000" opacity=".22" />
      <path
        d="M27 98L21 114H29L37 103ZM73 98L79 114H71L63 103Z"
        fill="#2a2230"
        stroke="#17111b"
        stroke-linejoin="round"
      />
      <circle cx="13" cy="78" r="6" fill="none" stroke="#c9993a" stroke-width="2.5" />
      <circle cx="87" cy="78" r="6" fill="none" stroke="#c9993a" stroke-width="2.5" />
      <path d="M22 64C6 84 18 108 50 108S94 84 78 64Z" fill="#40354b" stroke="#17111b" stroke-width="1.5" />
      <path d="M78 65C93 84 82 107 50 107C37 107 28 103 22 97C50 106 78 94 72 66Z" fill="#2a2230" />
      <path
        d="M25 75Q20 85 26 93"
        fill="none"
        stroke="#fff"
        stroke-width="2.5"
        stroke-linecap="round"
        opacity=".25"
      />
      <path
        d="M50 78L58 92H42ZM44 86H56"
        fill="none"
        stroke="#c9993a"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      <ellipse cx="50" cy="62" rx="34" ry="9.5" fill="#574a64" stroke="#17111b" stroke-width="1.5" />
      <ellipse class="brew" cx="50" cy="61.5" rx="28" ry="6" stroke="#17111b" />
      <g class="flames">
        <path
          d="M35 115Q29 108 37 101Q37 107 42 107Q42 100 50 96Q49 103 56 106Q60 104 61 100Q71 108 65 115Z"
          fill="#ee7d24"
        />
        <path d="M42 115Q40 111 45 109Q48 110 50 104Q53 110 57 110Q60 112 58 115Z" fill="#ffd45e" />
      </g>
      {BUBBLES.map(([x, radius]) => (
        <circle key={x} class="bubble" cx={x} cy="60" r={radius} />
      ))}
      {potion && (
        <g class="cauldron-potion">
          <circle class="cauldron-glow" cx="50" cy="29" r="28" />
          <g transform="translate(25 1) scale(.5)">
            <FlaskDrawing id={potion} />
          </g>
        </g>
      )}
    </Piece>
  );
}
