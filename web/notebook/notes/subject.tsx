import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Fact, ingredientsOf, type Note } from "../../notes";
import { INGREDIENTS, type IngredientId, Select, Switch, t } from "../../shared";
import { Picker, toggled } from "./pickers";

export const FORMS = {
  makes: "mix",
  has: "has",
  is: "is",
  shines: "light",
  golem_test: "golem",
  animation: "animate",
} as const satisfies Record<Fact["fact"], string>;

export type Kind = (typeof FORMS)[Fact["fact"]] | "periscope";

/** What a tap on a sheet asks the result of. */
export interface Subject {
  kind: "mix" | "golem" | "animate";
  cards: readonly [IngredientId, IngredientId?];
}

/** Whether the notebook is for a game with The King's Golem. */
export const WithExpansion = createContext(false);

/**
 * The first half of a note's form: its kind, its ingredients, and whether it is only supposed.
 * At our own table the facts come by themselves, and one can add only assumptions.
 */
export function useSubject(onlyAssumptions?: boolean, note?: Note) {
  const more: Kind[] = useContext(WithExpansion) ? ["light", "golem", "animate"] : ["light"];
  const offered: Kind[] = onlyAssumptions ? ["is", "has", "mix"] : ["mix", "has", "periscope", "is", ...more];
  // Once saved, a sighting through the Periscope is a note about aspects like any other.
  const kinds = note ? offered.filter((each) => each !== "periscope") : offered;
  const [kind, setKind] = useState<Kind>(note ? FORMS[note.fact.fact] : (kinds[0] ?? "mix"));
  const [picked, setPicked] = useState(note ? ingredientsOf(note.fact) : []);
  const [assumed, setAssumed] = useState(Boolean(note ? note.assumed : onlyAssumptions));
  const wanted = kind === "mix" || kind === "animate" ? 2 : 1;
  const chosen = picked.slice(-wanted);
  // Until enough are chosen, the rest of the form is drawn but disabled.
  const [ingredient = INGREDIENTS[0], second = ingredient] = INGREDIENTS.filter((id) => chosen.includes(id));
  const fields = (
    <>
      <Select
        label={t("notebook-kind")}
        hideLabel
        options={[...new Set([...kinds, kind])].map((value) => ({
          value,
          label: t(`notebook-kind-${value}`),
        }))}
        value={kind}
        onChange={setKind}
      />
      {!onlyAssumptions && (
        <Switch label={t("notebook-only-assumed")} checked={assumed} onChange={setAssumed} />
      )}
      <Picker
        label={t("notebook-ask-ingredients", { count: wanted })}
        kind="ingredient"
        ids={INGREDIENTS}
        chosen={chosen}
        onPick={(id) => setPicked(toggled(chosen, id))}
      />
    </>
  );
  return { kind, ingredient, second, assumed, isWhole: chosen.length === wanted, fields };
}
