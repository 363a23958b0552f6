import { isAway } from "../shared";

/** Milliseconds to wait after this many failures. Spread, so that a restarted server is not rushed. */
export function backoff(failures: number): number {
  return Math.min(400 * 2 ** failures, 5000) * (0.7 + 0.6 * Math.random());
}

/** Repeats a request that is safe to repeat for as long as the server is away. */
export async function persist<T>(send: () => Promise<T>, attempts = Number.POSITIVE_INFINITY): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!isAway(error) || failures + 1 >= attempts) throw error;
      await new Promise((wake) => setTimeout(wake, backoff(failures)));
    }
  }
}
