import rooster from "virtual:icon/rooster";
import type { ComponentChildren } from "preact";
import { CharacterLine } from "../../lobby";
import { aboutZone } from "../../rules";
import { botHint, botName, type SeatBot } from "../../session";
import {
  Coin,
  capital,
  Dialog,
  Icon,
  Ingredient,
  name,
  Potion,
  Reputation,
  SeatMarker,
  t,
} from "../../shared";
import { Count } from "../Amounts";
import { Accounts } from "../log/Accounts";
import { openingRound, type Told } from "../log/history";
import type { Player, Result, View } from "../wire";
import { ArtifactCard } from "./Artifacts";
import { GrantFace } from "./Grants";
import type { Seen } from "./seen";
import "../styles/player-board.css";

export function StartToken() {
  return (
    <span class="player-start" role="img" aria-label={t("table-start-token")} title={t("table-start-token")}>
      <Icon path={rooster} size={15} />
    </span>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="player-part">
      <h3>{title}</h3>
      <div class="row">{children}</div>
    </section>
  );
}

export function ResultToken({ result: { round, potion, offered, quality } }: { result: Result }) {
  return (
    <span class="player-result">
      <Potion id={potion ?? offered ?? "neutral"} size={32} />
      <small>
        {quality ? t("table-sale-result", { round, quality }) : t("table-round-short", { round })}
      </small>
    </span>
  );
}

function remarks(view: View, seat: number, player: Player): string[] {
  const { hand, conference, debunk } = player.handicap;
  const mixed = [hand, conference, debunk].some((variant) => variant !== view.variant);
  return [
    t("table-cubes-free", { count: player.cubes }),
    seat === view.first && t("table-has-start-token"),
    player.hospital > 0 && t("table-in-hospital"),
    player.ailments.includes("red-") && t("table-poisoned"),
    view.paralyzed_next.includes(seat) && t("table-paralyzed-next"),
    player.set_aside > 0 && t("table-count-set-aside", { count: player.set_aside }),
    mixed && t("table-handicap", { hand, conference, debunk }),
  ].filter((remark) => remark !== false);
}

export interface Bots {
  /** For each seat, its bot if it has one. */
  bots?: readonly SeatBot[];
}

type Props = Seen & Bots & { seat: number; steps?: readonly Told[]; account?: string; onClose: () => void };

export function PlayerBoard({ view, names, bots, seat, steps, account, onClose }: Props) {
  const bot = bots?.[seat]?.bot;
  const player = view.players[seat];
  if (!player) return null;
  return (
    <Dialog title={names[seat] ?? ""} onClose={onClose}>
      <p class="player-totals">
        <SeatMarker seat={seat} size={36} />
        <Coin amount={player.gold} />
        <Reputation amount={player.reputation} />
        <Count of="ingredients" count={player.ingredients} />
        <Count of="favors" count={player.favors} />
        <Count of="seals" count={player.seals} />
      </p>
      <CharacterLine seat={bots?.[seat]} />
      {steps && <Accounts {...{ steps, seat, player, account }} opening={openingRound(steps, view)} />}
      <ul class="player-remarks">
        {bot && (
          <li>
            <b>{t("friends-played-by", { bot: botName(bot) })}.</b> {botHint(bot)}
          </li>
        )}
        <li>
          <b>{capital(name("zone", player.zone))}.</b> {aboutZone(player.zone)}
        </li>
        {remarks(view, seat, player).map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
      <Part title={t("table-results")}>
        {player.results.map((result, nth) => (
          <ResultToken key={nth} result={result} />
        ))}
      </Part>
      <Part title={t("table-taken")}>
        {player.taken.map((card, nth) => (
          <Ingredient key={nth} id={card} />
        ))}
      </Part>
      <Part title={t("table-artifacts")}>
        {player.artifacts.map((id) => (
          <div key={id} class="player-artifact">
            <ArtifactCard id={id} />
            {player.artifacts_used.includes(id) && <span class="badge">{t("table-used")}</span>}
          </div>
        ))}
      </Part>
      <Part title={t("table-grants")}>
        {player.grants.map((tile) => (
          <span key={tile} class="grant">
            <GrantFace view={view} tile={tile} />
          </span>
        ))}
      </Part>
    </Dialog>
  );
}
