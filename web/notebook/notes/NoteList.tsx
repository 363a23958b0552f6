import { useState } from "preact/hooks";
import { commentOf, type Fact, type Note, noted, readNote, writeNote } from "../../notes";
import { announce, Button, classes, Switch, t } from "../../shared";
import type { Help } from "../help";
import { NoteView, spokenFact } from "./FactView";
import { NoteDialog } from "./NoteDialog";

export interface Notes {
  /** At a table, the game's own facts. They come before the lines, and cannot be changed. */
  facts?: readonly Fact[];
  lines: readonly string[];
  checks?: Help["checks"];
  /** Replaces the line at this place, counting the facts, or with null removes it. */
  onChange: (place: number, line: string | null) => void;
}

const AT_FIRST = 100;

export function replaced(lines: readonly string[], place: number, line: string | null): string[] {
  return [...lines.slice(0, place), ...(line === null ? [] : [line]), ...lines.slice(place + 1)];
}

function entriesOf({ facts = [], lines }: Notes): { line: string; note: Note | null }[] {
  return [
    ...facts.map((fact) => ({ line: "", note: noted(fact) })),
    ...lines.map((line) => ({ line, note: readNote(line) })),
  ];
}

function Row({ notes, place, note }: { notes: Notes; place: number; note: Note }) {
  const { facts, checks, onChange } = notes;
  const [editing, setEditing] = useState(false);
  const fact = spokenFact(note.fact);
  const flag = (["clash", "disproved"] as const).find((kind) => checks?.[kind].includes(place + 1));
  return (
    <li class={classes("nb-row", !note.on && "nb-row-off", flag && "nb-row-flagged")}>
      <div>
        <NoteView note={note} />
        {flag && <strong class="nb-flag">{t(`notebook-flag-${flag}`)}</strong>}
      </div>
      {place >= (facts?.length ?? 0) && (
        <div class="nb-row-tools">
          <Switch
            label={<span class="visually-hidden">{t("notebook-count-this", { fact })}</span>}
            checked={note.on}
            onChange={(on) => onChange(place, writeNote({ ...note, on }))}
          />
          <Button
            kind="quiet"
            glyph="edit"
            label={t("notebook-edit-this", { fact })}
            onClick={() => setEditing(true)}
          />
          <Button
            kind="quiet"
            glyph="trash"
            label={t("notebook-remove-this", { fact })}
            onClick={() => {
              onChange(place, null);
              announce(t("notebook-removed", { fact }));
            }}
          />
        </div>
      )}
      {editing && (
        <NoteDialog
          note={note}
          onlyAssumptions={facts !== undefined}
          onClose={() => setEditing(false)}
          onSave={(changed) => {
            onChange(place, writeNote(changed));
            setEditing(false);
          }}
        />
      )}
    </li>
  );
}

/** The notes, newest first; with `only`, those that pass it. */
export function NoteList({ only, ...notes }: Notes & { only?: (note: Note, place: number) => boolean }) {
  const [most, setMost] = useState(AT_FIRST);
  const rows = entriesOf(notes)
    .map((entry, place) => ({ ...entry, place }))
    .filter(({ line, place, note }) => (note ? (only?.(note, place) ?? true) : !only && commentOf(line)))
    .reverse();
  if (rows.length === 0) return only ? null : <p class="hint">{t("notebook-no-notes")}</p>;
  return (
    <>
      <ul class="bare-list nb-list">
        {rows.slice(0, most).map(({ line, place, note }) =>
          note ? (
            <Row key={place} notes={notes} place={place} note={note} />
          ) : (
            <li key={place} class="nb-row">
              <q class="hint">{commentOf(line)}</q>
              {line.startsWith("#") && (
                <Button
                  kind="quiet"
                  glyph="trash"
                  label={t("notebook-remove-this", { fact: commentOf(line) })}
                  onClick={() => notes.onChange(place, null)}
                />
              )}
            </li>
          ),
        )}
      </ul>
      {rows.length > most && <Button onClick={() => setMost(most * 2)}>{t("notebook-show-more")}</Button>}
    </>
  );
}

/** The notes that clash, and the assumptions that fell, with the means to mend them. */
export function Trouble(notes: Notes) {
  const { clash = [], disproved = [] } = notes.checks ?? {};
  const entries = disproved.length ? entriesOf(notes) : [];
  const fallen = disproved.filter((number) => entries[number - 1]?.note?.on);
  const numbers = clash.length ? clash : fallen;
  if (numbers.length === 0) return null;
  return (
    <section class="nb-trouble">
      <p role="alert">
        {t(clash.length ? "notebook-clash" : "notebook-disproved", { count: numbers.length })}
      </p>
      <NoteList {...notes} checks={null} only={(_, place) => numbers.includes(place + 1)} />
    </section>
  );
}
