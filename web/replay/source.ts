import { useEffect, useState } from "preact/hooks";
import { tableRoute } from "../friends/useTable";
import type { components } from "../generated/api";
import { api } from "../shared";

export type Replay = components["schemas"]["Replay"];
export type Frame = components["schemas"]["ReplayFrame"];
export type Review = components["schemas"]["Review"];
export type Moment = components["schemas"]["Moment"];

/** A finished table's id, or a game file. The server keeps no upload, so each question sends it again. */
export type Source = string | Blob;

/** The answer of a route about the game. While a new one loads, the last one stays. */
export function useAbout<T>(source: Source, route: string) {
  const [answer, setAnswer] = useState<{ value: T | null; error: unknown }>({ value: null, error: null });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const asked =
      typeof source === "string"
        ? api<T>(tableRoute(source, route), { signal })
        : api<T>(`/api/${route}`, {
            signal,
            body: source,
            headers: { "Content-Type": "application/octet-stream" },
          });
    asked.then(
      (value) => setAnswer({ value, error: null }),
      (error) => signal.aborted || setAnswer(({ value }) => ({ value, error })),
    );
    return () => leaving.abort();
  }, [source, route]);
  return answer;
}

/** The index of each round's first frame. */
export function roundStarts(frames: readonly Frame[]): { round: number; at: number }[] {
  return frames.flatMap(({ view: { round } }, at) =>
    round === frames[at - 1]?.view.round ? [] : [{ round, at }],
  );
}
