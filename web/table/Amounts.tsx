import ingredients from "virtual:icon/linden-leaf";
import favors from "virtual:icon/shaking-hands";
import seals from "virtual:icon/wax-seal";
import { figures } from "../rules";
import { Coin, Icon, Points, Reputation, t } from "../shared";
import { type Effect, type Player, times } from "./wire";

const BACKS = { ingredients, favors, seals };

export function CardBack({ of }: { of: keyof typeof BACKS }) {
  return (
    <span class={`mini-card mini-card-${of}`}>
      <Icon path={BACKS[of]} size={13} />
    </span>
  );
}

/** A number of face-down things. */
export function Count({ of, count }: { of: keyof typeof BACKS; count: number }) {
  return (
    <span class="amount" role="img" aria-label={t(`table-count-${of}`, { count })}>
      <CardBack of={of} />
      {count}
    </span>
  );
}

/** What the final points for gold are counted from: the coins, and the favors that are turned in. */
export function Purse({ player }: { player?: Player }) {
  if (!player) return null;
  return (
    <small>
      <Coin amount={player.gold} size={16} />
      {player.favors > 0 && (
        <span>
          + <Count of="favors" count={player.favors} />
        </span>
      )}
    </small>
  );
}

export function Copies({ count }: { count: number }) {
  return count > 1 ? <span class="copies">×{count}</span> : null;
}

export function Smileys({ count }: { count: number }) {
  return (
    <span class="smileys" role="img" aria-label={t("table-count-smileys", { count })}>
      {times(count, (nth) => (
        <svg key={nth} viewBox="0 0 20 20" width="14" height="14" aria-hidden="true">
          <circle cx="10" cy="10" r="9" />
          <path d="M7 7v1.500M13 7v1.500M6 12q4 4.500 8 0" />
        </svg>
      ))}
    </span>
  );
}

export function ArtifactPoints({ id, size }: { id: string; size?: number }) {
  const points = figures().artifacts[id]?.points;
  if (points != null) return <Points amount={points} size={size} />;
  return (
    <span class="amount" role="img" aria-label={t("table-points-vary")}>
      <Points silent size={size} />?
    </span>
  );
}

/** What a choice costs and gives, in tokens; `otherwise` if it is nothing. */
export function Gains({ effect, otherwise }: { effect: Effect; otherwise?: string }) {
  const { gold, reputation, ingredients, favors } = effect;
  return (
    <span class="gains">
      {!!gold && <Coin amount={gold} change size={20} />}
      {!!reputation && <Reputation amount={reputation} change size={20} />}
      {!!ingredients && <Count of="ingredients" count={ingredients} />}
      {!!favors && <Count of="favors" count={favors} />}
      {!(gold || reputation || ingredients || favors) && otherwise}
    </span>
  );
}
