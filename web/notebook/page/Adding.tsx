import { useState } from "preact/hooks";
import { type Fact, ingredientsOf, type Note, noted, pairKey, resultsOf, writeNote } from "../../notes";
import { announce, Button, capital, Dialog, list, name, t } from "../../shared";
import { Answers } from "../notes/Answers";
import { claimOf, factOf } from "../notes/claims";
import { Cards, NoteView, pairName, spokenFact } from "../notes/FactView";
import { NoteDialog } from "../notes/NoteDialog";
import { editWithUndo, entriesOf, NoteList, type Notes } from "../notes/NoteList";
import { ResultPicker } from "../notes/pickers";
import { FORMS, type Subject } from "../notes/subject";

const cardsOf = (fact: Fact) => pairKey(ingredientsOf(fact));

/** Whether they answer the same question in two ways. */
function disagree(one: Fact, other: Fact): boolean {
  if (one.fact !== other.fact || one.fact === "has" || one.fact === "is") return false;
  if (one.fact === "makes") return [...resultsOf([one, other]).values()].some((left) => !left.length);
  return cardsOf(one) === cardsOf(other) && claimOf(one).named[0] !== claimOf(other).named[0];
}

function rivalsOf(added: Note, notes: Notes) {
  return entriesOf(notes).flatMap(({ note, ...entry }) =>
    note?.on && !note.assumed && !added.assumed && disagree(note.fact, added.fact)
      ? [{ ...entry, note }]
      : [],
  );
}

// The library's answer for an ingredient is noted in the same place as the golem's.
const ASKED = { mix: ["mix"], golem: ["golem", "light"], animate: ["animate"] } as const;

function ResultDialog(props: {
  subject: Subject;
  notes: Notes;
  onNote: (note: Note) => void;
  onClose: () => void;
}) {
  const { subject, notes, onNote, onClose } = props;
  const [first, second = first] = subject.cards;
  const cards = [...new Set([first, second])];
  const kinds = ASKED[subject.kind];

  function question(kind: (typeof kinds)[number]) {
    if (kind === "mix")
      return (
        <ResultPicker
          key={kind}
          onResult={(potions) => onNote(noted({ fact: "makes", first, second, potions }))}
        />
      );
    const onPick = (answer: string) => {
      const fact = factOf(kind, first, second, { way: "one", named: [answer] });
      if (fact) onNote(noted(fact));
    };
    return (
      <fieldset key={kind} class="field">
        <legend class="field-label">{t(`golem-ask-${kind}`)}</legend>
        <Answers kind={kind} onPick={onPick} />
      </fieldset>
    );
  }

  return (
    <Dialog title={cards.length > 1 ? pairName(cards) : capital(name("ingredient", first))} onClose={onClose}>
      <p class="nb-claim" aria-hidden="true">
        <Cards ids={cards} size={48} />
      </p>
      {kinds.map(question)}
      <NoteList
        {...notes}
        only={({ fact }) =>
          cardsOf(fact) === pairKey(cards) && kinds.some((kind) => kind === FORMS[fact.fact])
        }
      />
    </Dialog>
  );
}

/** Adds a result for these cards, or without them any note. */
export function Adding({
  subject,
  notes,
  onClose,
}: {
  subject?: Subject;
  notes: Notes;
  onClose: () => void;
}) {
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
      {subject ? (
        <ResultDialog subject={subject} notes={notes} onNote={onNote} onClose={onClose} />
      ) : (
        <NoteDialog onSave={onNote} onClose={onClose} />
      )}
    </>
  );
}
