import { useState } from "preact/hooks";
import {
  changeNotebook,
  handOf,
  hasGolemNotes,
  type LineEdit,
  linesBetween,
  type Notebook,
  theoriesOf,
  withHand,
  without,
  withTheory,
} from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  Button,
  Dialog,
  Glyph,
  INGREDIENTS,
  Ingredient,
  PieceButton,
  Switch,
  t,
} from "../../shared";
import { Trust } from "../advice/Trust";
import { editWithUndo } from "../notes/NoteList";
import { Picker, toggled } from "../notes/pickers";

interface Props {
  notebook: Notebook;
  onLines: (edits: LineEdit[]) => void;
}

/** What lies on the real table: the cards in hand, the published theories and the expansion. */
export function Board({ notebook, onLines }: Props) {
  const { lines, level } = notebook;
  const isNeeded = hasGolemNotes(lines);
  const [asked, setAsked] = useState<string | null>(null);
  const [hand, theories] = [handOf(lines), theoriesOf(lines)];
  const taken = INGREDIENTS.flatMap((id) => (id === asked ? [] : (theories[id] ?? [])));
  const published = INGREDIENTS.flatMap((ingredient) => {
    const alchemical = theories[ingredient];
    return alchemical ? [{ ingredient, alchemical }] : [];
  });

  function publish(alchemical: string | null) {
    // Choosing the same again must not cost the theory its odds.
    if (!asked || alchemical === theories[asked]) return setAsked(null);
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
      {level === "advisor" && published.length > 0 && (
        <Trust theories={published} lines={lines} onLines={onLines} />
      )}
      <div>
        <Switch
          label={t("golem-switch")}
          checked={Boolean(notebook.expansion) || isNeeded}
          disabled={isNeeded}
          onChange={(expansion) => changeNotebook(notebook.id, () => ({ expansion }))}
        />
        <p class="hint">{t(isNeeded ? "golem-switch-needed" : "golem-switch-hint")}</p>
      </div>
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
