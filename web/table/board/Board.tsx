import { useFigures } from "../../rules";
import { Steady, t } from "../../shared";
import { Conference, comingConference } from "./Conference";
import { Grants } from "./Grants";
import { OrderTrack } from "./OrderTrack";
import type { Bots } from "./PlayerBoard";
import { Players } from "./Players";
import { ReputationTrack } from "./ReputationTrack";
import { Spaces } from "./Spaces";
import type { Seen } from "./seen";
import { Theories } from "./Theories";
import "../styles/pieces.css";
import "../styles/board.css";
import "../styles/order.css";
import "../styles/spaces.css";
import "../styles/plates.css";
import "../styles/take-back.css";
import "../styles/wares.css";
import "../styles/visits.css";
import "../styles/shop.css";
import "../styles/academy.css";
import "../styles/books.css";
import "../styles/grants.css";
import "../styles/conference.css";
import "../styles/track.css";

/** Where the actions are: the order track and the spaces. */
export function Town(seen: Seen) {
  return (
    <section class="board-town" aria-label={t("table-board")}>
      <div class="town">
        <OrderTrack {...seen} />
        <Spaces {...seen} />
      </div>
    </section>
  );
}

/** Where names are made: theories, grants, the conference and reputation. */
export function Academy(seen: Seen) {
  const { view, names } = seen;
  return (
    <section class="board-academy" aria-label={t("table-theories")}>
      <div class="academy" data-terms={comingConference(view)?.variants.length ?? 0}>
        <Steady on={[view.theories, view.conflicts, view.fallen, names]}>
          <Theories {...seen} />
        </Steady>
        <Steady on={[view.grant_tiles, view.players.map(({ grants }) => grants), names]}>
          <Grants {...seen} />
        </Steady>
        <Conference {...seen} />
        <Steady on={[view.players.map(({ reputation }) => reputation), names]}>
          <ReputationTrack {...seen} />
        </Steady>
      </div>
    </section>
  );
}

export function Board(seen: Seen & Bots) {
  if (!useFigures()) return null;
  return (
    <div class="board board-whole">
      <Players {...seen} />
      <Town {...seen} />
      <Academy {...seen} />
    </div>
  );
}
