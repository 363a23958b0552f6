// Where in a replay one is. The address holds it, so a reload, Back and a shared link all return there.
import { useEffect, useRef, useState } from "preact/hooks";
import { pushAddress, replaceAddress } from "../shared";

export const TABS = ["moves", "scores", "review"] as const;
/** Safari refuses a page that rewrites its address more often, as a dragged slider would. */
const REST_MS = 350;

export interface Place {
  tab: (typeof TABS)[number];
  move: number;
  /** The seat through whose eyes the moves are seen. Null is everyone's. */
  eyes: number | null;
  /** The seat whose review is shown. Null is one's own. */
  reviewed: number | null;
  /** The decision of that review which is on the table. */
  decision: number | null;
}

function readPlace(): Place {
  const given = new URLSearchParams(location.hash.slice(1));
  const number = (key: string, form: RegExp) =>
    form.test(given.get(key) ?? "") ? Number(given.get(key)) : null;
  return {
    tab: TABS.find((tab) => tab === given.get("tab")) ?? "moves",
    move: number("move", /^\d+$/) ?? 0,
    eyes: number("eyes", /^[0-3]$/),
    reviewed: number("reviewed", /^[0-3]$/),
    decision: number("decision", /^\d+$/),
  };
}

function addressOf(place: Place): string {
  const given = Object.entries(place).filter(([, value]) => value !== null);
  return `#${given.map((pair) => pair.join("=")).join("&")}`;
}

/** `shift` changes the place. `visit` does too, and Back returns from there. */
export function usePlace() {
  const [place, setPlace] = useState(readPlace);
  const latest = useRef(place);
  const resting = useRef<ReturnType<typeof setTimeout>>(undefined);

  function stand(next: Place) {
    latest.current = next;
    setPlace(next);
  }

  function record() {
    const written = latest.current;
    replaceAddress(addressOf(written));
    resting.current = setTimeout(() => {
      resting.current = undefined;
      if (addressOf(latest.current) !== location.hash && latest.current !== written) record();
    }, REST_MS);
  }

  useEffect(() => {
    const arrive = () => stand(readPlace());
    addEventListener("popstate", arrive);
    return () => {
      removeEventListener("popstate", arrive);
      clearTimeout(resting.current);
    };
  }, []);

  return {
    place,
    shift(changes: Partial<Place>) {
      stand({ ...latest.current, ...changes });
      if (resting.current === undefined) record();
    },
    visit(changes: Partial<Place>) {
      replaceAddress(addressOf(latest.current));
      stand({ ...latest.current, ...changes });
      pushAddress(addressOf(latest.current));
    },
  };
}
