// The table's questions show what the open notebook says about their pieces, which saves a phone a trip to it.

import { type Fact, type Marks, pairKey, resultsOf } from "../../notes";
import { Potion, t, useStore, watchable } from "../../shared";
import type { Help } from "../help";
import { Pencil, verdict } from "../sheet/Grid";

interface OpenSheet {
  facts: readonly Fact[];
  marks?: Marks;
  /** Only at the levels of help that deduce. */
  deductions?: Pick<NonNullable<Help["deductions"]>, "candidates" | "typed_mixes"> | null;
}

/** Null whenever no seat's notebook is open, as behind the curtain. */
export const openSheet = watchable<OpenSheet | null>(null);

/** Lies over an alchemical: what is deduced of that cell, or else the player's own mark. */
export function CellGlance({ ingredient, alchemical }: { ingredient: string; alchemical: string }) {
  const sheet = useStore(openSheet);
  const deduced = verdict(sheet?.deductions?.candidates[ingredient], alchemical);
  const kind = deduced ?? sheet?.marks?.[ingredient]?.[alchemical];
  if (!kind) return null;
  return (
    <span class="nb-glance" role="img" aria-label={t(`notebook-glance-${kind}`)} data-glance={kind}>
      <Pencil kind={kind} />
    </span>
  );
}

/** The potion of a pair, if the notebook has it. */
export function MixGlance({ pair }: { pair: string[] }) {
  const sheet = useStore(openSheet);
  const results = resultsOf([...(sheet?.facts ?? []), ...(sheet?.deductions?.typed_mixes ?? [])]);
  const [potion, ...others] = results.get(pairKey(pair)) ?? [];
  if (!potion || others.length > 0) return null;
  const words = t("notebook-glance-mix", { potion });
  return (
    <span class="nb-glance-mix" role="img" aria-label={words} title={words} data-glance={potion}>
      <Potion id={potion} size={28} silent />
    </span>
  );
}
