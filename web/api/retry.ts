// When and how soon the client tries again, for requests and for the socket.
import { isAway, Problem } from "../shared";

/** Milliseconds to wait after this many failures. Spread, so that a restarted server is not rushed. */
export function backoff(failures: number): number {
  return Math.min(400 * 2 ** failures, 5000) * (0.7 + 0.6 * Math.random());
}

const isBusy = (error: unknown) => error instanceof Problem && error.status === 429;

interface Patience {
  attempts?: number;
  /** Once it is aborted, nothing more is sent. */
  signal?: AbortSignal;
  /** Repeats after a refusal too: for what a page cannot be drawn without. */
  essential?: boolean;
  /** Told of each failure that is followed by another attempt. With it, a busy server is waited for too. */
  onSetback?(error: unknown): void;
}

/** Repeats a request that is safe to repeat, for as long as the server is away. */
export async function persist<T>(send: () => Promise<T>, patience: Patience = {}): Promise<T> {
  const { attempts = Number.POSITIVE_INFINITY, signal, essential, onSetback } = patience;
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await send();
    } catch (error) {
      const mayPass = essential || isAway(error) || (onSetback && isBusy(error));
      if (signal?.aborted || !mayPass || failures + 1 >= attempts) throw error;
      onSetback?.(error);
      await new Promise((wake) => setTimeout(wake, backoff(failures)));
    }
  }
}
