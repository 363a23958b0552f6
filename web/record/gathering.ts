// How finished games find their way into the record.
import { forgetTable, mySummaries, myTables, type TableInfo, type TableSummary } from "../session";
import { defineStore, merge } from "../shared";
import { challengeAt, noteChallenge } from "./challenges";
import { noteGames, results } from "./results";

/** The server's last answer, to list while it is away. */
export const lastSeen = defineStore<TableSummary[]>({
  key: "summaries",
  version: 1,
  initial: [],
  parse: (data) => (data as TableSummary[]).filter(({ id }) => id),
  merge: "stays",
});

/** One who has only looked into a challenge or a day's deal has yet to be taught the game. */
export function isNewcomer(): boolean {
  const practice = lastSeen.read().flatMap(({ id, table }) => (table?.origin ? id : []));
  const hasTable = Object.keys(myTables.read()).some((id) => !practice.includes(id));
  return !hasTable && Object.keys(results.read().games).length === 0;
}

/** Only the latest one stays listed, until it ends. */
function clearChallenges(tables: (TableInfo & { id: string })[]): void {
  const latest = Math.max(...tables.map(({ created_at }) => created_at));
  for (const table of tables) {
    noteChallenge(table);
    if (table.ending || table.created_at < latest) forgetTable(table.id);
  }
}

/** Asks where this device's tables stand, and takes in those that have ended. */
export async function gather(signal?: AbortSignal): Promise<TableSummary[]> {
  // The server may since have lost a game that it once told of.
  noteGames(lastSeen.read());
  const summaries = await mySummaries(signal);
  noteGames(summaries);
  clearChallenges(
    summaries.flatMap(({ id, table }) => (table && challengeAt(table) ? { ...table, id } : [])),
  );
  if (!merge.same(summaries, lastSeen.read())) lastSeen.write(summaries);
  return summaries;
}
