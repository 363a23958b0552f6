import { read, takeOut, write } from "../python";
import { sendUntyped } from "./client";

const PATH = "/pocket/games";
const post = (path: string, data: unknown) =>
  sendUntyped("post", path, { body: new Blob([JSON.stringify(data)]) });

/** All of the pocket edition's games at once. A server has no such routes; see `pocket/routes.py`. */
export const pocketGames = {
  pack: () => sendUntyped("get", PATH),
  check: (data: unknown) => post(`${PATH}/check`, data),
  take: (data: unknown) => post(PATH, data) as Promise<{ changed: boolean; copies: Record<string, string> }>,
  /** Frees a game's room, and gives the way to put it back. */
  remove(tableId: string): () => Promise<unknown> {
    const taken = takeOut(tableId);
    return async () => {
      const entries = await taken;
      return Array.isArray(entries) && write(entries, []);
    };
  },
  async count(): Promise<number> {
    const heads = await read("table/", "table/\uffff");
    return Array.isArray(heads) ? heads.length : 0;
  },
};
