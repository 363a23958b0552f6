import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, type Schemas, useFetched } from "../../api";
import { factsOf, type Level, withMark, writeNote } from "../../notes";
import { Button, ErrorNotice, Explain, Loading, Notice, Tabs, t, useStore } from "../../shared";
import { Advice } from "../advice/Advice";
import { NoteDialog } from "../notes/NoteDialog";
import { NoteList, type Notes, replaced, Trouble } from "../notes/NoteList";
import { type AskWhy, Sheet, useSheet } from "../sheet/Sheet";
import { openSheet } from "./glance";
import { padOf } from "./pad";
import "./panel.css";

interface Props {
  tableId: string;
  token: string;
  /** The seat's view as it is on screen. Help never runs ahead of its facts. */
  view: Schemas["View"];
  level: Level;
}

function Panel({ tableId, token, view, level }: Props) {
  const pad = padOf(tableId, token);
  const { written, unsaved, error } = useStore(pad.state);
  const [tab, setTab] = useState("sheet");
  const held = useSheet();
  const [supposing, setSupposing] = useState(false);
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
  if (!written) return error ? <ErrorNotice error={error} /> : <Loading />;

  const help = answer.value;
  const own = written.notes ? written.notes.split("\n") : [];
  const setOwn = (lines: string[]) => pad.change(() => ({ notes: lines.join("\n") }));
  const askWhy: AskWhy = (cell, signal) =>
    api.post("/api/tables/{table_id}/why", { ...seat, query: { seen, ...cell }, body: written, signal });
  const notes: Notes = {
    facts,
    lines: own,
    checks: help?.checks,
    onChange: (place, line) => setOwn(replaced(own, place - facts.length, line)),
  };
  const tabs = ["sheet", "notes", ...(level === "advisor" ? ["advice"] : [])];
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
          {(answer.waiting || unsaved) && <Notice kind="warning">{t("notebook-waiting")}</Notice>}
          <ErrorNotice error={error ?? answer.error} />
          <Trouble {...notes} />
          {tab === "sheet" && (
            <Sheet
              {...held}
              facts={[...facts, ...factsOf(own)]}
              marks={written.marks}
              help={help}
              askWhy={askWhy}
              onMark={(...mark) => pad.change(({ marks }) => ({ marks: withMark(marks, ...mark) }))}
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
          {tab === "advice" && (
            <div class="nb-panel-text">
              {help?.odds ? (
                <Advice
                  odds={help.odds}
                  hand={hand}
                  wanted={view.adventurer ?? view.next_adventurer ?? []}
                  variant={view.players[view.seat ?? 0]?.handicap.debunk}
                />
              ) : (
                <p>{t("advice-none")}</p>
              )}
            </div>
          )}
        </div>
      </Tabs>
      {supposing && (
        <NoteDialog
          onlyAssumptions
          onClose={() => setSupposing(false)}
          onSave={(note) => {
            setOwn([...own, writeNote(note)]);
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
