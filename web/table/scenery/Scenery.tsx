import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Sky, Street, Woods } from "./backdrops";
import { College, Hall, Laboratory, Pavilion, Press } from "./campus";
import { Door, Shop } from "./market";
import { Forest, Furnace, Gate } from "./outskirts";
import { INK } from "./pen";
import "../styles/scenery.css";

interface Props {
  space: string;
  /** The adventurer who is in town. */
  visitor?: string;
  ill: boolean;
  /** Wares lie beside it, so only its middle is sure to be seen. */
  crowded: boolean;
}

const PLACES: Record<string, (props: Props) => ComponentChildren> = {
  forage: Forest,
  transmute: Furnace,
  custodian: Gate,
  sell: Door,
  buy: Shop,
  debunk: Hall,
  publish: Press,
  student: College,
  drink: Laboratory,
  exhibit: Pavilion,
};

/** The picture of an action space, drawn on 120 by 100 with the ground at 90. */
export function Scenery(props: Props) {
  const { space, visitor, ill, crowded } = props;
  return useMemo(() => {
    const Place = PLACES[space];
    return (
      <svg
        class="scenery"
        viewBox={crowded ? "32 0 56 98" : "10 0 100 98"}
        preserveAspectRatio="xMidYMax"
        stroke={INK}
        stroke-width="1.3"
        aria-hidden="true"
      >
        <Sky />
        {space === "forage" ? <Woods /> : <Street />}
        {Place && <Place {...props} />}
      </svg>
    );
  }, [space, visitor, ill, crowded]);
}
