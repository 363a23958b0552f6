import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fact, ingredientsOf, type Note, without } from "../../notes";
import {
  ALCHEMICALS,
  type AlchemicalId,
  Button,
  Dialog,
  INGREDIENTS,
  type IngredientId,
  type PotionId,
  Select,
  Switch,
  t,
} from "../../shared";
import { BY_SIGN, Picker, ResultPicker, toggled } from "./pickers";

const FORMS = { makes: "mix", has: "has", is: "is", shines: "light" } as const satisfies Record<
  Fact["fact"],
  string
>;

type Kind = (typeof FORMS)[Fact["fact"]] | "periscope";

interface FormProps {
  ingredient: IngredientId;
  /** Only a mix has one. */
  second: IngredientId;
  before?: Fact;
  onFact: (fact: Fact) => void;
}

function Alchemicals({ ingredient, before, onFact }: FormProps) {
  const [chosen, setChosen] = useState(before?.fact === "is" ? before.alchemicals : []);
  const save = (alchemicals: AlchemicalId[]) => onFact({ fact: "is", ingredient, alchemicals });
  const telling = chosen.length > 0 && chosen.length < ALCHEMICALS.length;
  return (
    <>
      <Picker
        label={t("notebook-ask-alchemicals")}
        kind="alchemical"
        ids={ALCHEMICALS}
        chosen={chosen}
        onPick={(id) => setChosen(toggled(chosen, id))}
      />
      <div class="nb-answers">
        <Button kind="primary" disabled={!telling} onClick={() => save(chosen)}>
          {t("notebook-it-is", { count: chosen.length || 1 })}
        </Button>
        <Button disabled={!telling} onClick={() => save(without(ALCHEMICALS, chosen))}>
          {t("notebook-it-is-not", { count: chosen.length || 1 })}
        </Button>
      </div>
    </>
  );
}

function Outcome({ kind, ...form }: FormProps & { kind: Kind }): VNode {
  const { ingredient, second, onFact } = form;
  const has = (aspects: PotionId[]) => onFact({ fact: "has", ingredient, aspects });
  switch (kind) {
    case "mix":
      return (
        <ResultPicker onResult={(potions) => onFact({ fact: "makes", first: ingredient, second, potions })} />
      );
    case "periscope":
      return <ResultPicker periscope onResult={has} />;
    case "has":
      return (
        <Picker label={t("notebook-ask-aspect")} kind="aspect" ids={BY_SIGN} onPick={(id) => has([id])} />
      );
    case "is":
      return <Alchemicals {...form} />;
    case "light":
      return (
        <div class="nb-answers">
          {[true, false].map((solar) => (
            <Button
              key={solar}
              glyph={solar ? "sun" : "moon"}
              onClick={() => onFact({ fact: "shines", ingredient, solar })}
            >
              {t(solar ? "notebook-solar" : "notebook-lunar")}
            </Button>
          ))}
        </div>
      );
  }
}

interface Props {
  /** The note to change; none for a new one. */
  note?: Note;
  /** At our own table the facts come by themselves, and one can add only assumptions. */
  onlyAssumptions?: boolean;
  onSave: (note: Note) => void;
  onClose: () => void;
}

/** Any kind of evidence, by tapping. The last tap saves it. */
export function NoteDialog({ note, onlyAssumptions, onSave, onClose }: Props) {
  const kinds: Kind[] = onlyAssumptions ? ["is", "has", "mix"] : ["mix", "has", "periscope", "light", "is"];
  const [kind, setKind] = useState<Kind>(note ? FORMS[note.fact.fact] : (kinds[0] ?? "mix"));
  const [picked, setPicked] = useState(note ? ingredientsOf(note.fact) : []);
  const [assumed, setAssumed] = useState(Boolean(onlyAssumptions || note?.assumed));
  const wanted = kind === "mix" ? 2 : 1;
  const chosen = picked.slice(-wanted);
  // Until enough are chosen, the form is drawn but disabled.
  const [ingredient = INGREDIENTS[0], second = ingredient] = INGREDIENTS.filter((id) => chosen.includes(id));
  const title = note ? "notebook-edit" : onlyAssumptions ? "notebook-suppose" : "notebook-add";
  return (
    <Dialog title={t(title)} onClose={onClose}>
      <Select
        label={t("notebook-kind")}
        hideLabel
        options={kinds.map((value) => ({ value, label: t(`notebook-kind-${value}`) }))}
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
      <fieldset class="field nb-outcome" disabled={chosen.length < wanted}>
        <Outcome
          key={kind}
          kind={kind}
          ingredient={ingredient}
          second={second}
          before={note?.fact}
          onFact={(fact) => onSave({ on: true, ...note, fact, assumed })}
        />
      </fieldset>
    </Dialog>
  );
}
