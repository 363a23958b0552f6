import { useState } from "preact/hooks";
import { ingredientsOf, type Note, noted, pairKey, resultsOf, writeNote } from "../../notes";
import { announce, Button, capital, Dialog, type IngredientId, list, t } from "../../shared";
import { Cards, NoteView, spokenFact } from "../notes/FactView";
import { NoteDialog } from "../notes/NoteDialog";
import { editWithUndo, entriesOf, NoteList, type Notes } from "../notes/NoteList";
import { ResultPicker } from "../notes/pickers";

export type Pair = [IngredientId, IngredientId];

/** The notes that give the same pair another result. */
function rivalsOf(added: Note, notes: Notes) {
  const excludes = ({ fact }: Note) =>
    [...resultsOf([fact, added.fact]).values()].some((left) => !left.length);
  return entriesOf(notes).flatMap(({ note, ...entry }) =>
    note?.on && !note.assumed && !added.assumed && excludes(note) ? [{ ...entry, note }] : [],
  );
}

function MixDialog(props: { pair: Pair; notes: Notes; onNote: (note: Note) => void; onClose: () => void }) {
  const { pair, notes, onNote, onClose } = props;
  const [first, second] = pair;
  return (
    <Dialog title={capital(t("notebook-pair", { first, second }))} onClose={onClose}>
      <p class="nb-claim" aria-hidden="true">
        <Cards ids={pair} size={48} />
      </p>
      <ResultPicker onResult={(potions) => onNote(noted({ fact: "makes", first, second, potions }))} />
      <NoteList {...notes} only={({ fact }) => pairKey(ingredientsOf(fact)) === pairKey(pair)} />
    </Dialog>
  );
}

/** Adds a result of this pair, or without one any note. */
export function Adding({ pair, notes, onClose }: { pair?: Pair; notes: Notes; onClose: () => void }) {
  const [offered, offer] = useState<Note | null>(null);
  const rivals = offered ? rivalsOf(offered, notes) : [];

  function add(note: Note) {
    notes.onLines([{ new: writeNote(note) }]);
    onClose();
    announce(spokenFact(note.fact));
  }

  function replace(note: Note) {
    const comment = rivals.flatMap((each) => each.note.comment || []).join("; ");
    const removals = rivals.map(({ line, place }) => ({ old: line, place })).reverse();
    const text = t("notebook-replaced", { fact: list(rivals.map((each) => spokenFact(each.note.fact))) });
    editWithUndo(
      notes,
      [...removals, { new: writeNote({ ...note, comment }), place: rivals[0]?.place }],
      text,
    );
    onClose();
  }

  const onNote = (note: Note) => (rivalsOf(note, notes).length ? offer(note) : add(note));
  // The question stands first so that it closes first, and the focus finds its way back.
  return (
    <>
      {offered && (
        <Dialog
          title={t("notebook-replace-title")}
          onClose={() => offer(null)}
          actions={
            <>
              <Button onClick={() => add(offered)}>{t("notebook-keep-both")}</Button>
              <Button kind="primary" onClick={() => replace(offered)}>
                {t("notebook-replace")}
              </Button>
            </>
          }
        >
          <h3>{t("notebook-replace-old")}</h3>
          {rivals.map(({ place, note }) => (
            <div key={place}>
              <NoteView note={note} />
            </div>
          ))}
          <h3>{t("notebook-replace-new")}</h3>
          <div>
            <NoteView note={offered} />
          </div>
          <p class="hint">{t("notebook-replace-hint")}</p>
        </Dialog>
      )}
      {pair ? (
        <MixDialog pair={pair} notes={notes} onNote={onNote} onClose={onClose} />
      ) : (
        <NoteDialog onSave={onNote} onClose={onClose} />
      )}
    </>
  );
}
