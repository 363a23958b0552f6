import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api";
import { gather, lastSeen } from "../record";
import { myTables, type TableSummary } from "../session";
import { useStore } from "../shared";

const REFRESH_MS = 15_000;

/** One of this device's tables. It has neither `table` nor `problem` if the server has not yet spoken of it. */
export type Listed = Pick<TableSummary, "id"> & Partial<TableSummary>;

/** Where this device's tables stand, kept fresh while the page is open. `stale` ones are as they last stood. */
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
  const { last, error, setback, waiting } = useFetched([known, round], gather);
  const stale = Boolean(error || waiting);
  const heard = last ?? (stale ? lastSeen.read() : null);
  const summaries =
    heard && Object.keys(known).map((id): Listed => heard.find((each) => each.id === id) ?? { id });
  return { summaries, stale, fresh: last !== undefined, error: error ?? setback };
}
