// The link that joins a phone to a game.

import { cleanCode } from "./codes";
import { answersSeen, type Game, memory, otherPhones, resumeGame, startGame } from "./game";

/** False in the static export. */

export type Invitation = Pick<Game, "code" | "variant" | "key">;

/** All of it follows the #, which browsers keep to themselves: no server learns the code. */
export function joiningLink(page: string, { code, variant, key }: Invitation): string {
  return `${page}#${new URLSearchParams({ code, variant, ...(key && { key }) })}`;
}

/** Null if the link is damaged. */
export function readLink(fragment: string): Invitation | null {
  const link = new URLSearchParams(fragment);
  const code = cleanCode(link.get("code") ?? "");
  const key = link.get("key");
  if (!code || (key !== null && !/^[0-9a-f]{32}$/.test(key))) return null;
  return { code, variant: link.get("variant") === "master" ? "master" : "apprentice", key };
}

/** Whether a game on this phone is the one that a link leads to. */
export const leadsTo = ({ code, key }: Invitation, game: Game) =>
  game.code === code && (key === null || game.key === key);

/** A game begun alone by typing the same code. Opened answers would lay everyone's cards open, so not those. */
const canBeBroughtTo = ({ code }: Invitation, game: Game) =>
  game.code === code &&
  !answersSeen(game) &&
  otherPhones(game).length === 0 &&
  game.entries.every(({ mine }) => mine);

/** Makes a link's game the running one. */
export function join(link: Invitation): void {
  const { games } = memory.read();
  const [running] = games;
  const known = games.find((game) => leadsTo(link, game));
  if (known) resumeGame(known);
  else if (running && canBeBroughtTo(link, running)) {
    const entries = running.entries.map((entry) => ({ ...entry, sent: false }));
    resumeGame({ ...running, ...link, entries, phones: [], unsentSettings: {} });
  } else startGame(link.code, link.variant, link.key);
}
