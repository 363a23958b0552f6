import { useState } from "preact/hooks";
import { api } from "../../api";
import { type Fact, ingredientsOf, pairKey } from "../../notes";
import { Button, classes, Dialog, Glyph, PieceButton, t } from "../../shared";
import { Cards, pairName } from "../notes/FactView";
import { Chance, spokenChance } from "../sheet/Chance";
import { Reasons } from "../sheet/Reasons";
import { PAIRS } from "../sheet/Triangle";
import type { ExpansionHelp } from "./useExpansion";

type Pair = (typeof PAIRS)[number];

interface Props {
  help?: ExpansionHelp;
  notes: string;
  facts: readonly Fact[];
  isWeighted?: boolean;
  onPair: (pair: Pair) => void;
}

/** The pairs that may animate the golem, the likeliest first, and folded away those that cannot. */
export function Animators({ help, notes, facts, isWeighted, onPair }: Props) {
  const [asked, setAsked] = useState<Pair | null>(null);
  const [left, proven] = [help?.candidates, help?.without_assumptions].map((each) =>
    each?.pairs.map(pairKey),
  );
  const chances = new Map(help?.odds?.golem.pairs.map((each) => [pairKey(each.ingredients), each.chance]));
  const attempts = facts.filter((fact) => fact.fact === "animation");
  const tried = new Map(attempts.map((fact) => [pairKey(ingredientsOf(fact)), fact.success]));

  function verdictOf(pair: Pair, keys = left) {
    if (keys && !keys.includes(pairKey(pair))) return "out";
    return keys?.length === 1 ? "sure" : undefined;
  }

  function button(pair: Pair) {
    const [deduced, success] = [verdictOf(pair), tried.get(pairKey(pair))];
    const assumed = deduced !== verdictOf(pair, proven);
    const chance = deduced ? undefined : chances.get(pairKey(pair));
    const label = [
      pairName(pair),
      success !== undefined && t(`notebook-answer-${success ? "lives" : "still"}`),
      deduced && t(`notebook-cell-${deduced}`, { assumed }),
      chance && spokenChance(chance, isWeighted),
    ];
    return (
      <PieceButton
        key={pairKey(pair)}
        class={classes(assumed && "nb-pair-assumed")}
        aria-label={label.filter(Boolean).join(". ")}
        title={pairName(pair)}
        data-animator={pair.join(" ")}
        data-deduced={deduced}
        onClick={() => (deduced ? setAsked : onPair)(pair)}
      >
        <Cards ids={pair} size={24} />
        {chance && <Chance of={chance} isWeighted={isWeighted} />}
        {success !== undefined && <Glyph name={success ? "check" : "close"} size={16} />}
      </PieceButton>
    );
  }

  const likelihood = (pair: Pair) => chances.get(pairKey(pair)) ?? 0;
  const open = PAIRS.filter((pair) => verdictOf(pair) !== "out").sort(
    (a, b) => likelihood(b) - likelihood(a),
  );
  const out = PAIRS.filter((pair) => verdictOf(pair) === "out");
  return (
    <section>
      <h2 class="field-label">{t("golem-pairs")}</h2>
      <p class="hint">
        {left && <strong>{t("golem-pairs-left", { count: left.length })} </strong>}
        {t("golem-pairs-hint")}
      </p>
      <div class="nb-picker nb-animators">{open.map(button)}</div>
      {out.length > 0 && (
        <details>
          <summary>{t("golem-pairs-out", { count: out.length })}</summary>
          <div class="nb-picker nb-animators">{out.map(button)}</div>
        </details>
      )}
      {asked && (
        <Dialog
          title={t(verdictOf(asked) === "sure" ? "notebook-why-sure" : "notebook-why-out")}
          onClose={() => setAsked(null)}
          actions={
            <Button
              onClick={() => {
                setAsked(null);
                onPair(asked);
              }}
            >
              {t("golem-note-attempt")}
            </Button>
          }
        >
          <p class="nb-claim">
            <Cards ids={asked} size={48} />
          </p>
          <Reasons
            question={[asked, notes]}
            ask={(signal) =>
              api.post("/api/notebook/why/pair", {
                query: { first: asked[0], second: asked[1] },
                body: new Blob([notes]),
                signal,
              })
            }
          />
        </Dialog>
      )}
    </section>
  );
}
