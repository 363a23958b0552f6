import { useFigures } from "../../rules";
import { t } from "../../shared";
import { Conference } from "./Conference";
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
import "../styles/wares.css";
import "../styles/academy.css";

/** Where the actions are: the order track and the spaces. */
export function Town(seen: Seen) {
  return (
    <section class="board-town" aria-label={t("table-board")}>
      <div class="town">
        {" "}
        <OrderTrack {...seen} />
        <Spaces {...seen} />
      </div>
    </section>
  );
}

/** Where names are made: theories, grants, the conference and reputation. */
export function Academy(seen: Seen) {
  return (
    <section class="board-academy" aria-label={t("table-theories")}>
      <div class="academy">
        {" "}
        <Theories {...seen} />
        <Grants {...seen} />
        <Conference {...seen} />
        <ReputationTrack {...seen} />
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
