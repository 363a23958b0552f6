import { useId } from "preact/hooks";
import { api } from "../../api";
import { handOf, type LineEdit, linesBetween, type Notebook, withHand } from "../../notes";
import { defineStore, INGREDIENTS, Ingredient, PieceButton, type PotionId, t, useStore } from "../../shared";
import { Exhibits, MOST_EXHIBITS } from "../advice/Exhibits";
import { BY_SIGN, Picker, toggled } from "../notes/pickers";

interface Stakes {
  exhibits: number;
  reputation?: number;
  own: PotionId[];
  rivals: PotionId[];
}

const MOST_REPUTATION = 999;
const AT_FIRST: Stakes = { exhibits: MOST_EXHIBITS, own: [], rivals: [] };

// They matter for a few minutes of one game, so they stay out of its notes.
const kept = defineStore<Record<string, Stakes>>({
  key: "notebook-exhibition",
  version: 1,
  initial: {},
  merge: "stays",
  perTab: true,
});

/** The plan for the exhibition, and what it needs to know of the real table. */
export function Exhibiting(props: { notebook: Notebook; onLines: (edits: LineEdit[]) => void }) {
  const { id, lines } = props.notebook;
  const stakes = useStore(kept)[id] ?? AT_FIRST;
  const field = useId();
  const hand = handOf(lines);
  const body = { ...stakes, notes: lines.join("\n") };
  const change = (part: Partial<Stakes>) => kept.update((all) => ({ ...all, [id]: { ...stakes, ...part } }));
  const hold = (cards: string[]) => props.onLines(linesBetween(lines, withHand(lines, cards)));

  function onReputation(typed: string) {
    change({ reputation: Math.min(Number(typed.replace(/\D/g, "")), MOST_REPUTATION) || undefined });
  }

  return (
    <>
      <Picker
        label={t("advice-exhibit-hand")}
        kind="ingredient"
        ids={INGREDIENTS}
        onPick={(card) => hold([...hand, card])}
      />
      {hand.length > 0 && (
        <fieldset class="field">
          <legend class="field-label">{t("advice-exhibit-held")}</legend>
          <div>
            {hand.map((card, place) => (
              <PieceButton
                key={`${place} ${card}`}
                data-held={card}
                onClick={() => hold(hand.filter((_, other) => other !== place))}
              >
                <Ingredient id={card} size={36} />
              </PieceButton>
            ))}
          </div>
        </fieldset>
      )}
      {hand.length > 1 && (
        <>
          <Exhibits
            most={stakes.exhibits}
            onMost={(exhibits) => change({ exhibits })}
            question={JSON.stringify(body)}
            ask={(signal) => api.post("/api/notebook/exhibition", { body, signal })}
          />
          <div class="field">
            <label class="field-label" for={field}>
              {t("advice-exhibit-reputation")}
            </label>
            <input
              id={field}
              inputMode="numeric"
              value={stakes.reputation ?? ""}
              onInput={({ currentTarget }) => onReputation(currentTarget.value)}
            />
          </div>
          <details>
            <summary>
              {t("advice-exhibit-shown", { count: stakes.own.length + stakes.rivals.length })}
            </summary>
            <div class="stack">
              {(["own", "rivals"] as const).map((whose) => (
                <Picker
                  key={whose}
                  label={t(`advice-exhibit-${whose}`)}
                  kind="potion"
                  ids={BY_SIGN}
                  chosen={stakes[whose]}
                  onPick={(potion) => change({ [whose]: toggled(stakes[whose], potion) })}
                />
              ))}
            </div>
          </details>
        </>
      )}
    </>
  );
}
