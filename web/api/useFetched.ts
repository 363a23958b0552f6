import { useEffect, useState } from "preact/hooks";
import { persist } from "./retry";

// A phone that has left the Wi-Fi gets no refusal, only silence.
const SILENCE_MS = 4000;

interface Fetched<T> {
  /** The answer. It stays while the next is on its way, so that nothing flickers, but not once that is overdue. */
  value?: T;
  /** The last answer that came, whatever has happened since. */
  last?: T;
  /** The answer is overdue, and still being asked for. */
  waiting?: boolean;
  /** The failure that made it overdue, if there was one. */
  setback?: unknown;
  /** A refusal, after which the question is not repeated. */
  error?: unknown;
}

/**
 * Asks whenever a part of `question` changes, and keeps asking while the server is away. Null asks nothing.
 * With `useLayoutEffect` as `useMoment`, the answer is worked out while the page is being painted, not after.
 */
export function useFetched<T>(
  question: readonly unknown[] | null,
  ask: (signal: AbortSignal) => Promise<T>,
  useMoment = useEffect,
): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useMoment(() => {
    if (!question) return setFetched({});
    const leaving = new AbortController();
    const { signal } = leaving;
    const silence = setTimeout(() => tell({ waiting: true }), SILENCE_MS);
    function tell(news: Fetched<T>) {
      clearTimeout(silence);
      if (!signal.aborted) setFetched(({ last }) => ({ last, ...news }));
    }
    persist(() => ask(signal), { signal, onSetback: (setback) => tell({ waiting: true, setback }) }).then(
      (value) => tell({ value, last: value }),
      (error) => tell({ error }),
    );
    return () => leaving.abort();
  }, [!question, ...(question ?? [])]);
  return question ? fetched : {};
}
