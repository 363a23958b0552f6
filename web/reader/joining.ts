// Joined phones: the link that joins one, and keeping their histories alike through the server.

import { api, type Schemas } from "../api";
import { Problem, watchable } from "../shared";
import { cleanCode } from "./codes";
import {
  changeGame,
  type Entry,
  type Game,
  memory,
  remember,
  resumeGame,
  type SharedGame,
  startGame,
} from "./game";

const ROUTE = "/api/reader/game";
const POLL_MS = 3000;
const PATIENCE_MS = 15_000;
const MOST_SENT_AT_ONCE = 100;

/** False in the static export. */
export const hasServer = document.documentElement.dataset.server === "yes";

/** Why the last exchange with the server failed; null if it did not. */
export const sharingTrouble = watchable<Problem | null>(null);

/** All of it follows the #, which browsers keep to themselves: no server learns the code. */
export function joiningLink(page: string, { code, variant, key }: Game): string {
  return `${page}#${new URLSearchParams({ code, variant, ...(key && { key }) })}`;
}

/** Makes a link's game the running one. False if the link is damaged. */
export function join(fragment: string): boolean {
  const link = new URLSearchParams(fragment);
  const code = cleanCode(link.get("code") ?? "");
  const key = link.get("key");
  if (!code || (key !== null && !/^[0-9a-f]{32}$/.test(key))) return false;
  const known = memory.read().games.find((game) => game.code === code && game.key === key);
  if (known) resumeGame(known);
  else startGame(code, link.get("variant") === "master" ? "master" : "apprentice", key);
  return true;
}

function unconfirmed<T extends object>(unsent: T, sent: T): T {
  return Object.fromEntries(
    Object.entries(unsent).filter(([name, value]) => sent[name as keyof T] !== value),
  ) as T;
}

/** The game once the server has answered. It may have changed since `before`, which is what was sent. */
function merged(game: Game, before: Game, { entries: theirs, ...settings }: SharedGame): Game {
  const unsentSettings = unconfirmed(game.unsentSettings, before.unsentSettings);
  const unsentStrikes = unconfirmed(game.unsentStrikes, before.unsentStrikes);
  const entries = new Map<string, Entry>(game.entries.map((entry) => [entry.id, { ...entry, sent: false }]));
  for (const shared of theirs) {
    const known = entries.get(shared.id);
    const entry = known?.mine ? known : { ...shared, mine: false, noted: false };
    entries.set(shared.id, { ...entry, struck: unsentStrikes[shared.id] ?? shared.struck, sent: true });
  }
  const inOrder = [...entries.values()].sort((first, second) => first.at - second.at);
  return { ...game, ...settings, ...unsentSettings, unsentSettings, unsentStrikes, entries: inOrder };
}

/** What this phone made has all its cards, unlike the others' entries. */
const isUnsent = (entry: Entry): entry is Entry & Schemas["NewReaderEntry"] => entry.mine && !entry.sent;

function changesIn(game: Game): Schemas["ReaderChanges"] | undefined {
  const unsent = game.entries.filter(isUnsent).slice(0, MOST_SENT_AT_ONCE);
  const entries = unsent.map(({ mine, noted, sent, struck, ...entry }) => entry);
  const strikes = { ...game.unsentStrikes };
  for (const { id, struck } of unsent) if (struck) strikes[id] = true;
  const { deck } = memory.read();
  const settings = { ...(deck && !game.deck && { deck }), ...game.unsentSettings };
  const isEmpty = entries.length + Object.keys({ ...strikes, ...settings }).length === 0;
  return isEmpty ? undefined : { ...settings, entries, strikes };
}

let openedKey: string | null = null;

async function exchange(before: Game): Promise<void> {
  const asPhone = () => ({ token: before.key, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (openedKey !== before.key && !before.entries.some(({ sent }) => sent)) await open();
  const changes = changesIn(before);
  const send = () =>
    changes ? api.patch(ROUTE, { ...asPhone(), body: changes }) : api.get(ROUTE, asPhone());
  const shared = await send().catch(async (error) => {
    // A server that has forgotten the game gets it back from the phones.
    if (error.status !== 404) throw error;
    await open();
    return send();
  });

  const { games, deck } = memory.read();
  const now = games.find(({ id }) => id === before.id);
  const after = now && merged(now, before, shared);
  if (after && JSON.stringify(after) !== JSON.stringify(now)) changeGame(after.id, () => after);
  if (shared.deck && !deck) remember({ deck: shared.deck });

  async function open() {
    const { variant, final_round, deck } = before;
    await api.put(ROUTE, { ...asPhone(), body: { variant, final_round, deck } });
    openedKey = before.key;
  }
}

/** Sends each change at once, and asks for the others' every few seconds while the page is in sight. */
export function keepInStep(): void {
  let busy = false;
  async function step() {
    const [game] = memory.read().games;
    if (busy) return;
    if (!game?.key) return sharingTrouble.write(null);
    busy = true;
    try {
      await exchange(game);
      if (sharingTrouble.read()) sharingTrouble.write(null);
    } catch (error) {
      sharingTrouble.write(error instanceof Problem ? error : new Problem("server_away"));
    }
    busy = false;
  }
  memory.subscribe(step);
  addEventListener("online", step);
  document.addEventListener("visibilitychange", step);
  setInterval(() => document.hidden || step(), POLL_MS);
  step();
}
