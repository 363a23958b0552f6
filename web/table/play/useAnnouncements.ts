import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shared";
import { sentence, worthTelling } from "../log/sentences";
import type { Playback } from "./usePlayback";

/** Has a screen reader tell each step as it is shown, but not the history that a seat finds on arriving. */
export function useAnnouncements({ view, step, steps }: Playback, names: readonly string[]): void {
  const told = useRef<number | null>(null);
  useEffect(() => {
    const since = told.current;
    told.current = view ? step : null;
    if (since === null || !view) return;
    const events = steps.filter((each) => each.step > since).flatMap((each) => worthTelling(each.events));
    if (events.length > 0) announce(events.map((event) => sentence(event, names)).join(" "));
  }, [step, view === null]);
}
