import type { ComponentChildren } from "preact";
import { signed, t } from "../i18n";
import { steady } from "../ui/Steady";
import { Piece, type PieceProps } from "./Piece";

interface Props extends PieceProps {
  /** Written beside the token, and spoken with it. */
  amount?: number;
  /** Writes the amount as a gain or a loss. */
  change?: boolean;
}

function Token({
  kind,
  amount,
  change,
  children,
  ...piece
}: Props & { kind: string; children: ComponentChildren }) {
  const picture = (
    <Piece
      size={22}
      {...piece}
      silent={piece.silent || amount !== undefined}
      label={t(`piece-token-${kind}`)}
    >
      {children}
    </Piece>
  );
  if (amount === undefined) return picture;
  const figure = change || amount < 0 ? signed(amount) : String(amount);
  const label = t(`piece-amount-${kind}`, { count: Math.abs(amount), figure });
  return (
    <span class="amount" role="img" aria-label={label} aria-hidden={piece.silent || undefined}>
      {picture}
      {figure}
    </span>
  );
}

export const Coin = steady(function Coin(props: Props) {
  return (
    <Token {...props} kind="gold">
      <circle cx="50" cy="53" r="43" fill="#a8700f" stroke="#5e3c06" stroke-width="5" />
      <circle cx="50" cy="48" r="41" fill="#f5c542" stroke="#5e3c06" stroke-width="4" />
      <circle cx="50" cy="48" r="25" fill="#e5a91f" stroke="#a8700f" stroke-width="6" />
      <circle cx="50" cy="48" r="7" fill="#8a5a0a" />
      <path d="M19 40A32 32 0 0142 16" fill="none" stroke="#fff6cf" stroke-width="5" stroke-linecap="round" />
    </Token>
  );
});

export const Reputation = steady(function Reputation(props: Props) {
  return (
    <Token {...props} kind="reputation">
      <path
        d="M24 48V72Q50 92 76 72V48Z"
        fill="#5b3f86"
        stroke="#2a1a40"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <path
        d="M50 14L97 39 50 64 3 39Z"
        fill="#9273c9"
        stroke="#2a1a40"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <path
        d="M50 38L86 47V70"
        fill="none"
        stroke="#f5c542"
        stroke-width="6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <path d="M86 64L94 86H78Z" fill="#f5c542" stroke="#5e3c06" stroke-width="3" stroke-linejoin="round" />
    </Token>
  );
});

export const Points = steady(function Points(props: Props) {
  return (
    <Token {...props} kind="points">
      <path
        d="M27 56L17 94 35 87 46 98 52 62ZM73 56L83 94 65 87 54 98 48 62Z"
        fill="#1f7f86"
        stroke="#0c3c40"
        stroke-width="4"
        stroke-linejoin="round"
      />
      <circle cx="50" cy="40" r="36" fill="#2aa3a8" stroke="#0c3c40" stroke-width="5" />
      <path d="M50 14L57 31 75 32 61 44 66 62 50 52 34 62 39 44 25 32 43 31Z" fill="#fff6dc" />
    </Token>
  );
});
