import { api } from "../api";
import { myTables } from "./device";
import type { TableSummary } from "./wire";

const TABLES_PER_REQUEST = 100;

export async function askSummaries(
  tables: { id: string; tokens: string[] }[],
  signal?: AbortSignal,
): Promise<TableSummary[]> {
  const summaries: TableSummary[] = [];
  for (let from = 0; from < tables.length; from += TABLES_PER_REQUEST) {
    const body = { tables: tables.slice(from, from + TABLES_PER_REQUEST) };
    summaries.push(...(await api.post("/api/summaries", { body, signal })).tables);
  }
  return summaries;
}

/** Where this device's tables stand. */
export function mySummaries(signal?: AbortSignal): Promise<TableSummary[]> {
  const tables = Object.entries(myTables.read());
  return askSummaries(
    tables.map(([id, { tokens }]) => ({ id, tokens: Object.values(tokens) })),
    signal,
  );
}
