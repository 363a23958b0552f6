// How finished games find their way into the record.
import { forgetTable, mySummaries, type TableSummary } from "../session";
import { defineStore, merge } from "../shared";
import { noteChallenge } from "./challenges";
import { noteGames } from "./results";

/** The server's last answer, to list while it is away. */
export const lastSeen = defineStore<TableSummary[]>({
  key: "summaries",
  version: 1,
  initial: [],
  parse: (data) => (data as TableSummary[]).filter(({ id }) => id),
  merge: "stays",
});

/** Asks where this device's tables stand, and takes in those that have ended. A challenge's is then let go. */
export async function gather(signal?: AbortSignal): Promise<TableSummary[]> {
  // The server may since have lost a game that it once told of.
  noteGames(lastSeen.read());
  const summaries = await mySummaries(signal);
  noteGames(summaries);
  for (const { id, table } of summaries) {
    if (!table?.ending) continue;
    noteChallenge(table);
    forgetTable(id);
  }
  if (!merge.same(summaries, lastSeen.read())) lastSeen.write(summaries);
  return summaries;
}
