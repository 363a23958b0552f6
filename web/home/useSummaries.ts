import { useEffect, useState } from "preact/hooks";
import { myTables } from "../friends/device";
import type { TableSummary } from "../friends/wire";
import { api, useStore } from "../shared";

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
    summaries.push(...(await api<{ tables: TableSummary[] }>("/api/summaries", { body, signal })).tables);
  }
  return summaries;
}

/** Where this device's tables stand, kept fresh while the page is open. */
export function useSummaries() {
  const known = useStore(myTables);
  const [summaries, setSummaries] = useState<TableSummary[] | null>(null);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function refresh() {
      try {
        setSummaries(await fetchSummaries(signal));
        setError(null);
      } catch (caught) {
        if (!signal.aborted) setError(caught);
      }
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, [known]);
  return { summaries: summaries?.filter(({ id }) => id in known) ?? null, error };
}
