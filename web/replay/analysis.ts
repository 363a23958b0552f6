// The review of a seat's decisions, which the server makes in the background.
import { useEffect, useState } from "preact/hooks";
import { api, persist, type Schemas } from "../api";
import { Problem } from "../shared";
import type { Source } from "./source";

export type AnalysisState = Schemas["AnalysisState"];
export type Judgment = Schemas["Judgment"];

const LOOK_AGAIN_MS = 1000;

interface Progress {
  state?: AnalysisState;
  /** Why it is late. It is still being asked for. */
  setback?: unknown;
  /** Why it has been given up. */
  error?: unknown;
}

function start(source: Source, seat: number, signal: AbortSignal) {
  const query = { seat };
  return typeof source === "string"
    ? api.post("/api/tables/{table_id}/analysis", { path: { table_id: source }, query, signal })
    : api.post("/api/analysis", { body: source, query, signal });
}

/** A server that has lost it is as one that has stopped. */
async function lookAgain(state: AnalysisState, signal: AbortSignal): Promise<AnalysisState> {
  try {
    return await api.get("/api/analyses/{analysis_id}", { path: { analysis_id: state.id }, signal });
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return { ...state, status: "stopped" };
    throw error;
  }
}

async function follow(source: Source, seat: number, signal: AbortSignal, tell: (news: Progress) => void) {
  const patience = { signal, onSetback: (setback: unknown) => tell({ setback }) };
  // It is started again after a restart, but not if that has led nowhere.
  for (let stoppedAt = -1; ; ) {
    let state = await persist(() => start(source, seat, signal), patience);
    tell({ state });
    while (state.status === "running") {
      await new Promise((wake) => setTimeout(wake, LOOK_AGAIN_MS));
      state = await persist(() => lookAgain(state, signal), patience);
      tell({ state });
    }
    if (state.status === "done") return;
    if (state.analysis.done === stoppedAt) throw new Problem("review_stopped");
    stoppedAt = state.analysis.done;
  }
}

/** Starts it if need be, and gives the results as they come. With no seat, it asks nothing. */
export function useAnalysis(source: Source, seat: number | null): Progress & { retry(): void } {
  const [held, hold] = useState<Progress & { seat?: number }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (seat === null) return;
    const leaving = new AbortController();
    function tell(news: Progress) {
      if (leaving.signal.aborted) return;
      hold((old) => ({ state: old.seat === seat ? old.state : undefined, seat: seat ?? undefined, ...news }));
    }
    tell({});
    follow(source, seat, leaving.signal, tell).catch((error) => tell({ error }));
    return () => leaving.abort();
  }, [source, seat, tries]);
  return { ...(held.seat === seat && held), retry: () => setTries(tries + 1) };
}

export function getPosition(source: Source, seat: number, step: number, signal?: AbortSignal) {
  const query = { seat, step };
  return typeof source === "string"
    ? api.get("/api/tables/{table_id}/position", { path: { table_id: source }, query, signal })
    : api.post("/api/position", { body: source, query, signal });
}
