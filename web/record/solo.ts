// Starting a game against bots, on the player's usual terms.
import { api, type Schemas } from "../api";
import { myName, openNewTable, RANDOM_STYLE, startTable } from "../session";
import { defineStore, merge, randomId } from "../shared";
import { noteDay } from "./days";
import { isNewcomer } from "./gathering";

const FIRST_GAME = {
  rivals: 1,
  bot: "novice",
  variant: "apprentice" as Schemas["Variant"],
  help: "auto" as Schemas["SeatInfo"]["help"],
  publisher: false,
};

export type Terms = typeof FIRST_GAME;

export const solo = defineStore({
  key: "solo",
  version: 1,
  initial: FIRST_GAME,
  parse: (data) => ({ ...FIRST_GAME, ...(data as object) }),
  merge: merge.fields(),
});

export function startAlone(changed: Partial<Terms> = {}): Promise<void> {
  const { rivals, bot, variant, help, publisher } = { ...solo.read(), ...changed };
  const seats = [
    { name: myName(), help },
    ...Array.from({ length: rivals }, () => ({ bot, style: RANDOM_STYLE })),
  ];
  return startTable({ variant, seats, guided: isNewcomer(), promos: publisher ? ["publisher"] : [] });
}

/** Opens the first try's table, which it makes only once, or with `again` a new one. */
export function startDeal(date: string, again = false): Promise<void> {
  const fresh = { key: randomId(), player: { name: myName(), help: solo.read().help } };
  const { key, player } = (!again && noteDay(date, { deal: fresh }).deal) || fresh;
  const request = { path: { date }, body: player, header: { "idempotency-key": key } };
  return openNewTable(() => api.post("/api/daily/{date}/tables", request));
}
