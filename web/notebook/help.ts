import { useEffect, useState } from "preact/hooks";
import type { components } from "../generated/api";
import { isAway, language, Problem } from "../shared";

type Schemas = components["schemas"];
export type Help = Schemas["Help"];
export type Odds = Schemas["Odds"];
export type Why = Schemas["Why"];
export type Step = Why["steps"][number];

export const RETRY_MS = 2000;

/** Whether asking again later may work. */
export function isPassing(error: unknown): boolean {
  return isAway(error) || (error instanceof Problem && error.status === 429);
}

interface Answer<T> {
  /** The latest answer. It stays while the next is on its way, so that nothing flickers. */
  value?: T;
  waiting?: boolean;
  error?: unknown;
}

/** Asks whenever `question` changes, and keeps asking while the server is away. Null asks nothing. */
export function useAnswer<T>(question: string | null, ask: (signal: AbortSignal) => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    if (question === null) return setAnswer({});
    const abort = new AbortController();
    let retry: ReturnType<typeof setTimeout>;
    async function attempt() {
      // A phone that has left the Wi-Fi gets no refusal, only silence.
      const silence = setTimeout(() => abort.signal.aborted || setAnswer({ waiting: true }), 2 * RETRY_MS);
      const outcome: Answer<T> = await ask(abort.signal).then(
        (value) => ({ value }),
        (error) => (isPassing(error) ? { waiting: true } : { error }),
      );
      clearTimeout(silence);
      if (abort.signal.aborted) return;
      setAnswer(outcome);
      if (outcome.waiting) retry = setTimeout(attempt, RETRY_MS);
    }
    attempt();
    return () => {
      abort.abort();
      clearTimeout(retry);
    };
  }, [question]);
  return question === null ? {} : answer;
}

/** Only what is certain rounds to 0% or 100%. */
export function percent(chance: number): string {
  const format = (share: number) => share.toLocaleString(language(), { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${format(0.01)}`;
  return chance < 1 && chance > 0.99 ? `>${format(0.99)}` : format(chance);
}

export function decimal(value: number, digits: number, signed = false): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const text = value.toLocaleString(language(), { ...options, signDisplay: signed ? "exceptZero" : "auto" });
  return text.replace("-", "−");
}
