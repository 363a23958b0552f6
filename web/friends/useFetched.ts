import { useEffect, useState } from "preact/hooks";
import { api } from "../shared";
import { persist } from "./retry";
import type { TableChoices } from "./wire";

/** What a route says; null until it has answered. */
export function useFetched<T>(path: string) {
  const [answer, setAnswer] = useState<{ value: T | null; error: unknown }>({ value: null, error: null });
  useEffect(() => {
    const request = new AbortController();
    persist(() => api<T>(path, { signal: request.signal })).then(
      (value) => setAnswer({ value, error: null }),
      (error) => request.signal.aborted || setAnswer({ value: null, error }),
    );
    return () => request.abort();
  }, [path]);
  return answer;
}

export const useOptions = () => useFetched<TableChoices>("/api/options");
