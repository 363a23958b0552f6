import { useState } from "preact/hooks";
import {
  commentOf,
  type Fact,
  type LineEdit,
  type Note,
  noted,
  readNote,
  reversed,
  writeNote,
} from "../../notes";
import { Button, classes, Switch, t } from "../../shared";
import type { Help } from "../help";
import { ChangeDialog } from "./ChangeDialog";
import { NoteView, spokenFact } from "./FactView";
import { offerUndo, useUndoOffers } from "./undoing";

/** `place` is among the lines, and negative for one of the game's facts. */
export interface Entry {
  line: string;
  place: number;
  note: Note | null;
}

export interface Notes {
  /** At a table, the game's own facts. They come before the lines, and cannot be changed. */
  facts?: readonly Fact[];
  lines: readonly string[];
  checks?: Help["checks"];
  onLines: (edits: LineEdit[]) => void;
  /** Opens a note, to be changed. */
  onOpen: (entry: Entry) => void;
}

const AT_FIRST = 100;

/** The dialog stands apart from the rows, which move or go whenever another device writes. */
export function useNotes(given: Omit<Notes, "onOpen">) {
  const [open, onOpen] = useState<Entry | null>(null);
  useUndoOffers();
  const dialog = open?.note && (
    <ChangeDialog
      note={open.note}
      onlyAssumptions={given.facts !== undefined}
      onClose={() => onOpen(null)}
      onSave={(note) => {
        given.onLines([{ old: open.line, new: writeNote(note), place: open.place }]);
        onOpen(null);
      }}
    />
  );
  const notes: Notes = { ...given, onOpen };
  return { notes, dialog };
}

/** In the order in which the server numbers them, from 1. */
export function entriesOf({ facts = [], lines }: Notes): Entry[] {
  return [
    ...facts.map((fact) => ({ line: "", place: -1, note: noted(fact) })),
    ...lines.map((line, place) => ({ line, place, note: readNote(line) })),
  ];
}

export function editWithUndo({ onLines }: Pick<Notes, "onLines">, edits: LineEdit[], text: string): void {
  onLines(edits);
  offerUndo(text, () => onLines(reversed(edits)));
}

function Remove({ notes, entry: { line, place }, fact }: { notes: Notes; entry: Entry; fact: string }) {
  return (
    <Button
      kind="quiet"
      glyph="trash"
      label={t("notebook-remove-this", { fact })}
      onClick={() => editWithUndo(notes, [{ old: line, place }], t("notebook-removed", { fact }))}
    />
  );
}

function Row({ notes, entry, number }: { notes: Notes; entry: Entry; number: number }) {
  const { line, place, note } = entry;
  if (!note)
    return (
      <li class="nb-row">
        <q class="hint">{commentOf(line)}</q>
        {line.startsWith("#") && <Remove notes={notes} entry={entry} fact={commentOf(line)} />}
      </li>
    );
  const fact = spokenFact(note.fact);
  const flag = (["clash", "disproved"] as const).find((kind) => notes.checks?.[kind].includes(number));
  return (
    <li class={classes("nb-row", !note.on && "nb-row-off", flag && "nb-row-flagged")}>
      <div>
        <NoteView note={note} />
        {flag && <strong class="nb-flag">{t(`notebook-flag-${flag}`)}</strong>}
      </div>
      {place >= 0 && (
        <div class="nb-row-tools">
          <Switch
            label={<span class="visually-hidden">{t("notebook-count-this", { fact })}</span>}
            checked={note.on}
            onChange={(on) => notes.onLines([{ old: line, new: writeNote({ ...note, on }), place }])}
          />
          <Button
            kind="quiet"
            glyph="edit"
            label={t("notebook-edit-this", { fact })}
            onClick={() => notes.onOpen(entry)}
          />
          <Remove notes={notes} entry={entry} fact={fact} />
        </div>
      )}
    </li>
  );
}

/** The notes, newest first; with `only`, those that pass it. */
export function NoteList({ only, ...notes }: Notes & { only?: (note: Note, number: number) => boolean }) {
  const [most, setMost] = useState(AT_FIRST);
  const rows = entriesOf(notes)
    .map((entry, before) => ({ entry, number: before + 1 }))
    .filter(({ entry: { line, note }, number }) =>
      note ? (only?.(note, number) ?? true) : !only && commentOf(line),
    )
    .reverse();
  if (rows.length === 0) return only ? null : <p class="hint">{t("notebook-no-notes")}</p>;
  return (
    <>
      <ul class="bare-list nb-list">
        {rows.slice(0, most).map((row) => (
          <Row key={row.number} notes={notes} {...row} />
        ))}
      </ul>
      {rows.length > most && <Button onClick={() => setMost(most * 2)}>{t("notebook-show-more")}</Button>}
    </>
  );
}
