// How far this player has come with the challenges.
import { api } from "../api";
import { forgetTable, myName, openNewTable, type TableInfo } from "../session";
import { defineStore, merge } from "../shared";

interface Tried {
  solved: string[];
  missed: string[];
}

export const challenges = defineStore<Tried>({
  key: "challenges",
  version: 1,
  initial: { solved: [], missed: [] },
  parse(data) {
    const { solved, missed } = data as Tried;
    return { solved: solved.map(String), missed: missed.map(String) };
  },
  merge: merge.fields<Tried>({ solved: merge.union, missed: merge.union }),
  count: ({ solved }) => ({ challenges: solved.length }),
});

export const challengeAt = ({ origin }: TableInfo) => (origin?.kind === "challenge" ? origin.name : null);

/** Takes in how the table's challenge ended, if it has. */
export function noteChallenge(table: TableInfo): void {
  const name = challengeAt(table);
  const outcome = table.ending === "solved" ? "solved" : "missed";
  if (name && table.ending && !challenges.read()[outcome].includes(name))
    challenges.update((kept) => ({ ...kept, [outcome]: [...kept[outcome], name] }));
}

/** The first unsolved one after `after`, going round. */
export function nextChallenge(all: string[], solved: string[], after = ""): string | undefined {
  const from = all.indexOf(after) + 1;
  return [...all.slice(from), ...all.slice(0, from)].find((name) => name !== after && !solved.includes(name));
}

export const listChallenges = async (signal: AbortSignal) =>
  (await api.get("/api/challenges", { signal })).challenges;

/** `left` is the table that it takes the place of. */
export async function startChallenge(name: string, left?: string): Promise<void> {
  const request = { path: { name }, body: { name: myName() } };
  await openNewTable((header) => api.post("/api/challenges/{name}/tables", { ...request, header }));
  if (left) forgetTable(left);
}
