import { useState } from "preact/hooks";
import { handOf, type LineEdit, linesBetween, theoriesOf, withHand, without, withTheory } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  Button,
  Dialog,
  Glyph,
  INGREDIENTS,
  Ingredient,
  PieceButton,
  t,
} from "../../shared";
import { editWithUndo } from "../notes/NoteList";
import { Picker, toggled } from "../notes/pickers";

interface Props {
  lines: readonly string[];
  onLines: (edits: LineEdit[]) => void;
}

/** What lies on the real table: the cards in hand and the published theories. */
export function Board({ lines, onLines }: Props) {
  const [asked, setAsked] = useState<string | null>(null);
  const [hand, theories] = [handOf(lines), theoriesOf(lines)];
  const taken = INGREDIENTS.flatMap((id) => (id === asked ? [] : (theories[id] ?? [])));

  function publish(alchemical: string | null) {
    if (!asked) return;
    const edits = linesBetween(lines, withTheory(lines, asked, alchemical));
    if (alchemical) onLines(edits);
    else
      editWithUndo(
        { onLines },
        edits,
        t("notebook-removed", { fact: t("notebook-theory-of", { ingredient: asked }) }),
      );
    setAsked(null);
  }

  return (
    <div class="stack">
      <Picker
        label={t("notebook-hand")}
        kind="ingredient"
        ids={INGREDIENTS}
        chosen={hand}
        onPick={(id) => onLines(linesBetween(lines, withHand(lines, toggled(hand, id))))}
      />
      <fieldset class="field">
        <legend class="field-label">{t("notebook-theories")}</legend>
        <div class="nb-picker nb-theories">
          {INGREDIENTS.map((id) => (
            <PieceButton key={id} data-theory={id} onClick={() => setAsked(id)}>
              <Ingredient id={id} size={34} />
              {theories[id] ? <Alchemical id={theories[id]} size={40} /> : <Glyph name="plus" />}
            </PieceButton>
          ))}
        </div>
      </fieldset>
      <p class="hint">{t("notebook-board-hint")}</p>
      {asked && (
        <Dialog
          title={t("notebook-theory-of", { ingredient: asked })}
          onClose={() => setAsked(null)}
          actions={
            theories[asked] && <Button onClick={() => publish(null)}>{t("notebook-no-theory")}</Button>
          }
        >
          <Picker
            label={t("notebook-ask-theory")}
            kind="alchemical"
            ids={without(ALCHEMICALS, taken)}
            chosen={[theories[asked] ?? ""]}
            onPick={publish}
          />
        </Dialog>
      )}
    </div>
  );
}
