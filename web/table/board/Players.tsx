import hourglass from "virtual:icon/hourglass";
import { useState } from "preact/hooks";
import { characterOf } from "../../session";
import { Artifact, Coin, Cube, classes, Icon, Potion, Reputation, SeatMarker, t } from "../../shared";
import { Count } from "../Amounts";
import { tappedAccount } from "../log/Accounts";
import type { Told } from "../log/history";
import { PlayerName } from "../PlayerName";
import { type Bots, PlayerBoard, StartToken } from "./PlayerBoard";
import type { Seen } from "./seen";

/** Everyone at a glance. A tap opens a player's whole public board. */
export function Players({ view, names, bots, steps }: Seen & Bots & { steps?: readonly Told[] }) {
  const [opened, open] = useState<{ seat: number; account?: string } | null>(null);
  return (
    <section
      class="players"
      data-area="players"
      data-count={view.players.length}
      aria-label={t("table-players")}
    >
      {view.players.map((player, seat) => {
        const acting = view.to_act.includes(seat);
        const character = characterOf(bots?.[seat]);
        return (
          <button
            key={seat}
            type="button"
            class={classes(
              "player",
              `seat-${seat}`,
              acting && "player-acting",
              seat === view.seat && "player-own",
            )}
            data-player={seat}
            aria-haspopup="dialog"
            onClick={(event) => open({ seat, account: tappedAccount(event) })}
          >
            <span class="player-head">
              <SeatMarker seat={seat} size={20} silent />
              <PlayerName names={names} seat={seat} />
              {seat === view.seat && <small class="player-you">{t("table-you")}</small>}
              {character && (
                <small
                  class="player-character"
                  role="img"
                  aria-label={character.name}
                  title={character.about}
                >
                  <Icon path={character.picture} size={15} />
                  <span>{character.name}</span>
                </small>
              )}
              {seat === view.first && <StartToken />}
              <span class="player-owned">
                {player.artifacts.map((id) => (
                  <Artifact key={id} id={id} size={19} />
                ))}
                {player.ailments.map((potion) => (
                  <Potion key={potion} id={potion} size={18} />
                ))}
              </span>
            </span>
            <span class="player-figures">
              <span data-account="gold">
                <Coin amount={player.gold} size={17} />
              </span>
              <span data-account="reputation">
                <Reputation amount={player.reputation} size={17} />
              </span>
              <span class="player-things">
                <Count of="ingredients" count={player.ingredients} />
                <Count of="favors" count={player.favors} />
                <span
                  class="amount player-cubes"
                  role="img"
                  aria-label={t("table-count-cubes", { count: player.cubes })}
                >
                  <Cube seat={seat} size={16} silent />
                  {player.cubes}
                </span>
              </span>
            </span>
            {acting && (
              <span class="player-hourglass" role="img" aria-label={t("table-to-act")}>
                <Icon path={hourglass} size={13} />
              </span>
            )}
          </button>
        );
      })}
      {opened && <PlayerBoard {...{ view, names, bots, steps }} {...opened} onClose={() => open(null)} />}
    </section>
  );
}
