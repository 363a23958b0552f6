import { useEffect, useState } from "preact/hooks";
import { api, useFetched } from "../api";
import { myTables, type TableSummary } from "../session";
import { useStore } from "../shared";

const REFRESH_MS = 15_000;
const TABLES_PER_REQUEST = 100;

async function fetchSummaries(signal: AbortSignal): Promise<TableSummary[]> {
  const known = Object.entries(myTables.read()).map(([id, keys]) => ({
    id,
    tokens: Object.values(keys.tokens),
  }));
  const summaries: TableSummary[] = [];
  for (let from = 0; from < known.length; from += TABLES_PER_REQUEST) {
    const body = { tables: known.slice(from, from + TABLES_PER_REQUEST) };
    summaries.push(...(await api.post("/api/summaries", { body, signal })).tables);
  }
  return summaries;
}

/** Where this device's tables stand, kept fresh while the page is open. */
export function useSummaries() {
  const known = useStore(myTables);
  const [round, refresh] = useState({});
  useEffect(() => {
    const leaving = new AbortController();
    const timer = setInterval(() => refresh({}), REFRESH_MS);
    document.addEventListener("visibilitychange", () => document.hidden || refresh({}), {
      signal: leaving.signal,
    });
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, []);
  const { last, error, setback } = useFetched([known, round], fetchSummaries);
  return { summaries: last?.filter(({ id }) => id in known) ?? null, error: error ?? setback };
}
