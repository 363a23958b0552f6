import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fact, type Note, without } from "../../notes";
import {
  ALCHEMICALS,
  type AlchemicalId,
  Button,
  Dialog,
  type IngredientId,
  type PotionId,
  t,
} from "../../shared";
import { Answers } from "./Answers";
import { factOf } from "./claims";
import { BY_SIGN, Picker, ResultPicker, toggled } from "./pickers";
import { type Kind, useSubject } from "./subject";

interface FormProps {
  ingredient: IngredientId;
  /** Only a mix or an animation has one. */
  second: IngredientId;
  onFact: (fact: Fact) => void;
}

function Alchemicals({ ingredient, onFact }: FormProps) {
  const [chosen, setChosen] = useState<AlchemicalId[]>([]);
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
    case "golem":
    case "animate": {
      function save(answer: string) {
        const fact = factOf(kind, ingredient, second, { way: "one", named: [answer] });
        if (fact) onFact(fact);
      }
      return <Answers kind={kind} onPick={save} />;
    }
  }
}

interface Props {
  onlyAssumptions?: boolean;
  onSave: (note: Note) => void;
  onClose: () => void;
}

/** A new note of any kind, by tapping. The last tap saves it. */
export function NoteDialog({ onlyAssumptions, onSave, onClose }: Props) {
  const { kind, ingredient, second, assumed, isWhole, fields } = useSubject(onlyAssumptions);
  return (
    <Dialog title={t(onlyAssumptions ? "notebook-suppose" : "notebook-add")} onClose={onClose}>
      {fields}
      <fieldset class="field nb-outcome" disabled={!isWhole}>
        <Outcome
          key={kind}
          kind={kind}
          ingredient={ingredient}
          second={second}
          onFact={(fact) => onSave({ on: true, fact, assumed })}
        />
      </fieldset>
    </Dialog>
  );
}
