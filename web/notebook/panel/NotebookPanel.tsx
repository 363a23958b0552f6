import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, type Schemas, useFetched } from "../../api";
import { factsOf, type Level, writeNote } from "../../notes";
import { Button, ErrorNotice, Explain, Loading, Notice, Tabs, t, useStore } from "../../shared";
import { Advice } from "../advice/Advice";
import { Exhibits, MOST_EXHIBITS } from "../advice/Exhibits";
import { Trust } from "../advice/Trust";
import { NoteDialog } from "../notes/NoteDialog";
import { NoteList, useNotes } from "../notes/NoteList";
import { InSight, Slips, useTrouble } from "../notes/warnings";
import { type AskWhy, Sheet, slipsIn, useSheet } from "../sheet/Sheet";
import { openSheet } from "./glance";
import { linesOf, padOf } from "./pad";
import "./panel.css";

interface Props {
  tableId: string;
  token: string;
  /** The seat's view as it is on screen. Help never runs ahead of its facts. */
  view: Schemas["View"];
  level: Level;
}

function Panel({ tableId, token, view, level }: Props) {
  const pad = padOf({ tableId, seat: view.seat ?? 0, token });
  const { written, unsaved, error } = useStore(pad.state);
  const [tab, setTab] = useState("sheet");
  const held = useSheet();
  const [supposing, setSupposing] = useState(false);
  const [exhibits, setExhibits] = useState(MOST_EXHIBITS);
  useEffect(() => {
    pad.sync();
    addEventListener("focus", pad.sync);
    return () => removeEventListener("focus", pad.sync);
  }, [pad]);

  const { typed_facts: facts, theories, conflicts } = view;
  const hand = view.hand?.ingredients ?? [];
  const seat = { path: { table_id: tableId }, token };
  const seen = facts.length;
  const question = JSON.stringify([facts, written, level === "advisor" && [hand, theories, conflicts]]);
  const answer = useFetched(written && level !== "pencil" ? [question] : null, (signal) =>
    api.post("/api/tables/{table_id}/help", { ...seat, query: { seen }, body: written ?? {}, signal }),
  );
  useLayoutEffect(() => {
    openSheet.write({ facts, marks: written?.marks, deductions: answer.value?.deductions });
    return () => openSheet.write(null);
  }, [question, answer.value]);
  const help = answer.value;
  const { notes, dialog } = useNotes({
    facts: view.typed_facts,
    lines: written ? linesOf(written) : [],
    checks: help?.checks,
    onLines: (edits) => pad.change({}, edits),
  });
  const trouble = useTrouble(notes);
  if (!written) return error ? <ErrorNotice error={error} /> : <Loading />;

  const askWhy: AskWhy = (cell, signal) =>
    api.post("/api/tables/{table_id}/why", { ...seat, query: { seen, ...cell }, body: written, signal });
  const tabs = ["sheet", "notes", ...(level === "advisor" ? ["trust", "advice"] : [])];
  const levelName = t("notebook-level-shown", { level: t(`notebook-level-${level}`) });
  return (
    <div class="nb-panel">
      <Tabs
        label={t("notebook-title")}
        options={tabs.map((value) => ({ value, label: t(`notebook-tab-${value}`) }))}
        value={tab}
        onChange={setTab}
      >
        <div class="stack">
          {trouble.section}
          {tab === "sheet" && (
            <Sheet
              {...held}
              facts={[...facts, ...factsOf(notes.lines)]}
              marks={written.marks}
              help={help}
              askWhy={askWhy}
              onCells={pad.change}
              corner={
                <Explain title={levelName} text={t(`notebook-level-${level}.about`)}>
                  <span class="badge">{levelName}</span>
                </Explain>
              }
            />
          )}
          {tab === "notes" && (
            <div class="stack nb-panel-text">
              <Button glyph="plus" onClick={() => setSupposing(true)}>
                {t("notebook-suppose")}
              </Button>
              <NoteList {...notes} />
            </div>
          )}
          {tab === "trust" && (
            <div class="nb-panel-text">
              <Trust theories={theories} lines={notes.lines} onLines={notes.onLines} onlyOdds />
            </div>
          )}
          {tab === "advice" && (
            <div class="nb-panel-text">
              {help?.odds ? (
                <Advice
                  odds={help.odds}
                  hand={hand}
                  wanted={view.adventurer ?? view.next_adventurer ?? []}
                  variant={view.players[view.seat ?? 0]?.handicap.debunk}
                  exhibition={
                    <Exhibits
                      most={exhibits}
                      onMost={setExhibits}
                      question={
                        question +
                        JSON.stringify(view.players.map((each) => [each.exhibited, each.reputation]))
                      }
                      ask={(signal) =>
                        api.post("/api/tables/{table_id}/exhibition", {
                          ...seat,
                          query: { seen, exhibits },
                          body: written,
                          signal,
                        })
                      }
                    />
                  }
                />
              ) : (
                <p>{t("advice-none")}</p>
              )}
            </div>
          )}
        </div>
      </Tabs>
      <InSight>
        {(answer.waiting || unsaved) && <Notice kind="warning">{t("notebook-waiting")}</Notice>}
        <ErrorNotice error={error ?? answer.error} />
        <Slips count={tab === "sheet" ? slipsIn(written.marks, help)?.length : undefined} />
        {trouble.pointer}
      </InSight>
      {dialog}
      {supposing && (
        <NoteDialog
          onlyAssumptions
          onClose={() => setSupposing(false)}
          onSave={(note) => {
            notes.onLines([{ new: writeNote(note) }]);
            setSupposing(false);
          }}
        />
      )}
    </div>
  );
}

/** The notebook beside the table. It needs 352 px of width for its cells to be 44 px. */
export function NotebookPanel(props: Props) {
  // On a shared device, nothing of one seat's help may linger for the next.
  return <Panel key={`${props.tableId} ${props.token}`} {...props} />;
}
