// Keeping the games of joined phones alike, through the server.

import { api, type Schemas } from "../api";
import { Problem, randomId, watchable } from "../shared";
import {
  changeGame,
  type Entry,
  type Game,
  isAloud,
  memory,
  type News,
  remember,
  type SharedGame,
} from "./game";

const ROUTE = "/api/reader/game";
const POLL_MS = 3000;
const PATIENCE_MS = 15_000;
const MOST_SENT_AT_ONCE = 100;

/** Why the running game's last exchange with the server failed; null if it did not. */
export const sharingTrouble = watchable<Problem | null>(null);

const isRunning = (game: Game) => memory.read().games[0]?.id === game.id;

/** The earlier news that still hold, and what the other phones have done since. */
function newsIn(game: Game, shared: SharedGame): News[] {
  const news = new Map(game.news.map((item) => [item.id, item]));
  for (const { id, struck } of shared.entries) {
    const known = game.entries.find((entry) => entry.id === id);
    if (!known || known.struck === struck || id in game.unsentStrikes) continue;
    const matters = known.mine || (game.notebook !== null && isAloud(known));
    // A strike that was taken back before it was seen is no news.
    if (matters && !news.delete(id)) news.set(id, { kind: struck ? "struck" : "restored", id });
  }
  for (const { id, left } of shared.phones) {
    const hadLeft = game.phones.some((phone) => phone.id === id && phone.left);
    if (!left) news.delete(id);
    else if (!hadLeft && id !== memory.read().phone) news.set(id, { kind: "left", id });
  }
  return [...news.values()];
}

/** The game once the server has taken its changes, and answered. */
function merged(game: Game, shared: SharedGame): Game {
  const entries = new Map<string, Entry>(game.entries.map((entry) => [entry.id, { ...entry, sent: false }]));
  for (const theirs of shared.entries) {
    const known = entries.get(theirs.id);
    const entry = known?.mine ? known : { ...theirs, mine: false, noted: false };
    entries.set(theirs.id, { ...entry, struck: theirs.struck, sent: true });
  }
  return {
    ...game,
    ...shared,
    entries: [...entries.values()].sort((first, second) => first.at - second.at),
    news: newsIn(game, shared),
    unsentSettings: {},
    unsentStrikes: {},
  };
}

/** What this phone made has all its cards, unlike the others' entries. */
const isUnsent = (entry: Entry): entry is Entry & Schemas["NewReaderEntry"] => entry.mine && !entry.sent;

/** What this phone has to say of itself, if the server has it otherwise. */
function introduction(game: Game): Schemas["NewReaderPhone"] | undefined {
  const { phone: id, who } = memory.read();
  const listed = game.phones.find((phone) => phone.id === id);
  if (!id) return undefined;
  if (!isRunning(game)) return listed && !listed.left ? { ...listed, left: true } : undefined;
  const name = who.trim();
  return listed?.name === name && !listed.left ? undefined : { id, name, left: false };
}

function changesIn(game: Game): Schemas["ReaderChanges"] | undefined {
  const unsent = game.entries.filter(isUnsent).slice(0, MOST_SENT_AT_ONCE);
  const entries = unsent.map(({ mine, noted, sent, struck, ...entry }) => entry);
  const strikes = { ...game.unsentStrikes };
  for (const { id, struck } of unsent) if (struck) strikes[id] = true;
  const { deck } = memory.read();
  const phone = introduction(game);
  const others = {
    ...(deck && !game.deck && isRunning(game) && { deck }),
    ...game.unsentSettings,
    ...(phone && { phone }),
  };
  const isEmpty = entries.length + Object.keys({ ...strikes, ...others }).length === 0;
  return isEmpty ? undefined : { ...others, entries, strikes };
}

async function exchange(game: Game): Promise<void> {
  const asPhone = () => ({ token: game.key, signal: AbortSignal.timeout(PATIENCE_MS) });
  const { variant, final_round, deck } = game;
  const open = () => api.put(ROUTE, { ...asPhone(), body: { variant, final_round, deck } });
  const send = (body?: Schemas["ReaderChanges"]) =>
    body ? api.patch(ROUTE, { ...asPhone(), body }) : api.get(ROUTE, asPhone());

  if (game.phones.length === 0 && !game.entries.some(({ sent }) => sent)) await open();
  const changes = changesIn(game);
  let full: Problem | undefined;
  const shared = await send(changes).catch(async (error) => {
    if (error.code === "reader_history_full") {
      // All else still travels.
      full = error;
      return send({ ...changes, entries: [] });
    }
    // A server that has forgotten the game gets it back from the phones.
    if (error.status !== 404) throw error;
    await open();
    return send(changes);
  });

  const now = memory.read().games.find(({ id }) => id === game.id);
  if (!now) return;
  // Changed meanwhile, here or in another tab, so the reply is out of date. Sending again is safe.
  if (JSON.stringify(now) !== JSON.stringify(game)) return exchange(now);
  const after = merged(game, shared);
  if (JSON.stringify(after) !== JSON.stringify(game)) changeGame(game.id, () => after);
  if (shared.deck && !memory.read().deck) remember({ deck: shared.deck });
  if (full) throw full;
}

/** One round of exchanges: the running game's, and those of earlier games that still have something to say. */
export async function catchUp(): Promise<void> {
  const games = memory.read().games.filter((game) => game.key && (isRunning(game) || changesIn(game)));
  if (games.length > 0 && !memory.read().phone) remember({ phone: randomId() });
  let trouble: Problem | null = null;
  await Promise.all(
    games.map((game) =>
      exchange(game).catch((error) => {
        if (isRunning(game)) trouble = error instanceof Problem ? error : new Problem("server_away");
      }),
    ),
  );
  if (trouble || sharingTrouble.read()) sharingTrouble.write(trouble);
}

/** Sends each change at once, and asks for the others' every few seconds while the page is in sight. */
export function keepInStep(): void {
  let busy = false;
  async function step() {
    if (busy) return;
    busy = true;
    await catchUp();
    busy = false;
  }
  memory.subscribe(step);
  addEventListener("online", step);
  document.addEventListener("visibilitychange", step);
  setInterval(() => document.hidden || step(), POLL_MS);
  step();
}
