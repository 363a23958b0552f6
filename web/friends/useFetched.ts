import { useEffect, useState } from "preact/hooks";
import { api } from "../shared";
import { persist } from "./retry";
import type { TableChoices } from "./wire";

/** What a route says, about `file` if one is given. Null at first; while a new answer loads, the last one stays. */
export function useFetched<T>(path: string, file?: Blob) {
  const [answer, setAnswer] = useState<{ value: T | null; error: unknown }>({ value: null, error: null });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    persist(() => api<T>(path, { signal, body: file })).then(
      (value) => setAnswer({ value, error: null }),
      (error) => signal.aborted || setAnswer(({ value }) => ({ value, error })),
    );
    return () => leaving.abort();
  }, [path, file]);
  return answer;
}

export const useOptions = () => useFetched<TableChoices>("/api/options");
