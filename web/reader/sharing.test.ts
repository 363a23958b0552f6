import { beforeEach, expect, test } from "vitest";
import type { Schemas } from "../api";
import { noConnection, refusal, type Sent, serve } from "../testing/page";
import {
  ask,
  changeGame,
  dismiss,
  type Game,
  memory,
  remember,
  resumeGame,
  type SharedEntry,
  type SharedGame,
  startGame,
  strike,
} from "./game";
import { catchUp, sharingTrouble } from "./sharing";

const ADA = { id: "ada", name: "Ada", left: false };

let shared: SharedGame;
/** Runs once the server has made its reply, and may put another in its place. */
let meanwhile: (sent: Sent) => unknown;
let requests: Sent[];

const running = () => memory.read().games[0] as Game;
const mix = () => ask(running(), { kind: "drink", cards: ["toad", "fern"], about: null });

function strikeElsewhere(id: string, struck: boolean) {
  shared.entries = shared.entries.map((entry) => (entry.id === id ? { ...entry, struck } : entry));
}

function apply({ entries = [], strikes = {}, phone }: Schemas["ReaderChanges"]) {
  for (const entry of entries) {
    if (shared.entries.every(({ id }) => id !== entry.id))
      shared.entries.push({ ...entry, struck: false } as SharedEntry);
  }
  for (const [id, struck] of Object.entries(strikes)) strikeElsewhere(id, struck);
  if (phone) shared.phones = [...shared.phones.filter(({ id }) => id !== phone.id), { ...ADA, ...phone }];
}

beforeEach(async () => {
  shared = { variant: "master", final_round: false, deck: null, entries: [], phones: [ADA] };
  meanwhile = () => undefined;
  requests = serve((sent) => {
    const before = structuredClone(shared);
    const instead = meanwhile(sent);
    if (instead) return instead;
    if (sent.method !== "PATCH") return before;
    apply(JSON.parse(sent.body));
    return shared;
  });
  remember({ who: " Bob " });
  startGame("DEMO", "master", "0f".repeat(16));
  await catchUp();
});

test("a phone gives its name once, and learns the others'", async () => {
  expect(running().phones.map(({ name }) => name)).toEqual(["Ada", "Bob"]);
  requests.length = 0;
  await catchUp();
  expect(requests.map(({ method }) => method)).toEqual(["GET"]);
});

test("a game left while the server was away still gets its entries, and is told of the leaving", async () => {
  const left = running();
  meanwhile = noConnection;
  const { id } = mix();
  await catchUp();
  expect(sharingTrouble.read()?.code).toBe("server_away");
  startGame("QTUE", "master");
  meanwhile = () => undefined;
  await catchUp();
  expect(shared).toMatchObject({ entries: [{ id }], phones: [ADA, { name: "Bob", left: true }] });
  expect(sharingTrouble.read()).toBeNull();

  requests.length = 0;
  await catchUp();
  expect(requests).toEqual([]);
  resumeGame(memory.read().games.find((game) => game.id === left.id) as Game);
  await catchUp();
  expect(shared.phones[1]?.left).toBe(false);
});

test("another phone's leaving is news once, and none when it is back", async () => {
  async function newsWhen(left: boolean) {
    apply({ phone: { ...ADA, left } });
    await catchUp();
    return running().news;
  }
  const news = { kind: "left", id: "ada" } as const;
  expect([await newsWhen(true), await newsWhen(false), await newsWhen(true)]).toEqual([[news], [], [news]]);
  dismiss(running().id, news);
  expect(await newsWhen(true)).toEqual([]);
});

test("a strike from elsewhere is news if it touches this phone's mixes or notes", async () => {
  const [own, struckHere] = [mix(), mix()];
  const debunk: Schemas["NewReaderEntry"] = { id: "debunk", at: 1, kind: "aspect", cards: ["fern"] };
  apply({ entries: [debunk, { ...debunk, id: "theirs", kind: "drink" }] });
  changeGame(running().id, () => ({ notebook: "mine" }));
  await catchUp();
  strike(running().id, struckHere.id, true);
  for (const id of [own.id, "debunk", "theirs"]) strikeElsewhere(id, true);
  await catchUp();
  expect(running().news).toEqual(["debunk", own.id].map((id) => ({ kind: "struck", id })));

  for (const id of ["debunk", struckHere.id]) strikeElsewhere(id, false);
  strike(running().id, own.id, false);
  await catchUp();
  expect(running().news).toEqual([{ kind: "restored", id: struckHere.id }]);
});

test("a reply that a second tab has overtaken undoes nothing", async () => {
  const { id } = mix();
  await catchUp();
  meanwhile = () => {
    meanwhile = () => undefined;
    strikeElsewhere(id, true);
    changeGame(running().id, ({ entries }) => ({
      entries: entries.map((each) => ({ ...each, struck: true })),
    }));
  };
  await catchUp();
  expect(running()).toMatchObject({ entries: [{ struck: true }], news: [] });
});

test("a full history keeps later entries on the phone, and the rest still travels", async () => {
  const first = mix();
  await catchUp();
  meanwhile = ({ body }) => (body.includes('"cards"') ? refusal(422, "reader_history_full") : undefined);
  mix();
  strike(running().id, first.id, true);
  await catchUp();
  expect(shared.entries).toMatchObject([{ struck: true }]);
  expect(running().entries.map(({ sent }) => sent)).toEqual([true, false]);
  expect(sharingTrouble.read()?.code).toBe("reader_history_full");
});
