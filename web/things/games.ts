// The pocket edition's games, which lie in IndexedDB. Python packs and merges them.
import { pocketGames } from "../api";
import { keysOf, rememberKeys } from "../session";
import type { Part } from "./parts";
import { carried, claimSeats } from "./seats";

export const games: Part = {
  name: "games",
  pack: pocketGames.pack,
  check: (data) => pocketGames.check(data).then(() => []),
  async merge(data, site) {
    const { changed, copies } = await pocketGames.take(data);
    for (const [id, copy] of Object.entries(copies)) {
      rememberKeys(copy, { ...keysOf(id), ...carried.read()[site]?.[id] });
    }
    // Keys from another address have been waiting for their games.
    await claimSeats(new AbortController().signal);
    return changed;
  },
  count: async () => ({ games: await pocketGames.count() }),
};
