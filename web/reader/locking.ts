// A phone that was locked, or left on another page, may next be picked up by someone else.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Every screen that shows a secret forgets it through this. */
export function useOnLock(forget: () => void): void {
  const latest = useRef(forget);
  latest.current = forget;
  useLayoutEffect(() => {
    const look = () => document.hidden && latest.current();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
}

/** State that falls back to `blank` when the phone is locked, and takes nothing that arrives while it is. */
export function useSecret<T>(blank: T, first = blank): [T, (secret: T) => void] {
  const [secret, setSecret] = useState(document.hidden ? blank : first);
  useOnLock(() => setSecret(blank));
  return [secret, (next) => setSecret(document.hidden ? blank : next)];
}
