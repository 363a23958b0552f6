// How games and phones are called on screen.

import { list, t } from "../shared";
import { type Game, otherPhones, type Phone } from "./game";

export const phoneName = (game: Game, phone: Phone) =>
  phone.name || t("reader-phone-numbered", { number: game.phones.indexOf(phone) + 1 });

export const phoneNames = (game: Game, phones: Phone[]) =>
  list(phones.map((phone) => phoneName(game, phone)));

/** The other phones that are in the game now, in words; empty if there are none. */
export const company = (game: Game) =>
  phoneNames(
    game,
    otherPhones(game).filter(({ left }) => !left),
  );
