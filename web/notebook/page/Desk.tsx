import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, useFetched } from "../../api";
import {
  changeNotebook,
  factsOf,
  handOf,
  hasGolemNotes,
  type Notebook,
  withCells,
  withLines,
} from "../../notes";
import { Button, ErrorNotice, flash, Notice, Switch, Tabs, t, useStore, watchable } from "../../shared";
import { Advice } from "../advice/Advice";
import { Encyclopedia } from "../expansion/Encyclopedia";
import { GolemSheet } from "../expansion/GolemSheet";
import { Inquiries } from "../expansion/Inquiries";
import { NoteList, useNotes } from "../notes/NoteList";
import { type Subject, WithExpansion } from "../notes/subject";
import { InSight, Slips, useTrouble } from "../notes/warnings";
import { type AskWhy, Sheet, slipsIn, useSheet } from "../sheet/Sheet";
import { Adding } from "./Adding";
import { Board } from "./Board";
import { Exhibiting } from "./Exhibiting";
import { notesOf } from "./files";
import { edit } from "./history";
import { spokenOmission, Typing, useReading } from "./Typing";

// With room for both, the sheet stays in sight beside the tabs.
const roomy = matchMedia("(width >= 860px)");
export const isRoomy = watchable(roomy.matches);
roomy.addEventListener("change", () => isRoomy.write(roomy.matches));

/** One open notebook. */
export function Desk({ notebook }: { notebook: Notebook }) {
  const { id, level, lines, marks } = notebook;
  const wide = useStore(isRoomy);
  const [chosenTab, setTab] = useState("sheet");
  const [adding, setAdding] = useState<Subject | "any" | null>(null);
  const expanded = Boolean(notebook.expansion) || hasGolemNotes(lines);
  const held = useSheet();
  const reading = useReading(notebook);
  const body = new Blob([notesOf(notebook)]);
  const answer = useFetched(
    level === "pencil" ? null : [level, notesOf(notebook)],
    (signal) => api.post("/api/notebook/help", { query: { level }, body, signal }),
    useLayoutEffect,
  );
  const help = answer.value?.level === level ? answer.value : undefined;
  const askWhy: AskWhy = (cell, signal) => api.post("/api/notebook/why", { query: cell, body, signal });
  const { notes, dialog } = useNotes({
    lines,
    checks: help?.checks,
    onLines: (edits) => edit(id, (now) => ({ lines: withLines(now.lines, edits) })),
  });
  const trouble = useTrouble(notes);

  const sheet = (
    <div class="panel nb-paper">
      <Sheet
        {...held}
        facts={factsOf(lines)}
        marks={marks}
        help={help}
        askWhy={askWhy}
        corner={lines.length === 0 && <p>{t("notebook-first-hint")}</p>}
        solarOrder={expanded && notebook.solarOrder}
        foot={
          expanded && (
            <Switch
              label={t("golem-solar-order")}
              checked={Boolean(notebook.solarOrder)}
              onChange={(solarOrder) => changeNotebook(id, () => ({ solarOrder }))}
            />
          )
        }
        onPair={(...cards) => setAdding({ kind: "mix", cards })}
        onCells={(cells) => edit(id, (now) => ({ marks: withCells(now.marks, cells) }))}
      />
    </div>
  );
  const advice = () =>
    help?.odds ? (
      <Advice
        odds={help.odds}
        hand={handOf(lines)}
        exhibition={<Exhibiting notebook={notebook} onLines={notes.onLines} />}
        expansion={
          expanded
            ? {
                inquiries: (isHeld) => <Inquiries notebook={notebook} isHeld={isHeld} />,
                encyclopedia: <Encyclopedia notebook={notebook} />,
              }
            : undefined
        }
      />
    ) : (
      <p>{t("advice-none")}</p>
    );
  const shown = { sheet: !wide, notes: true, golem: expanded, board: true, advice: level === "advisor" };
  const tabs = Object.entries(shown).flatMap(([each, isShown]) => (isShown ? [each] : []));
  const tab = tabs.includes(chosenTab) ? chosenTab : (tabs[0] ?? "");
  useEffect(() => {
    // Lines that waited for the server may be read while another tab is in front.
    if (tab !== "notes" && reading.leftOut?.length)
      flash(reading.leftOut.map(spokenOmission).join(" "), { kind: "warning" });
  }, [reading.leftOut]);
  return (
    <WithExpansion.Provider value={expanded}>
      <div>
        <div class="nb-desk">
          {wide && sheet}
          <div class="stack">
            {trouble.section}
            <Tabs
              label={t("notebook-title")}
              options={tabs.map((value) => ({ value, label: t(`notebook-tab-${value}`) }))}
              value={tab}
              onChange={setTab}
            >
              {tab === "sheet" ? (
                sheet
              ) : (
                <div class="panel stack">
                  {tab === "notes" && (
                    <>
                      <Button kind="primary" glyph="plus" onClick={() => setAdding("any")}>
                        {t("notebook-add")}
                      </Button>
                      <NoteList {...notes} />
                      <Typing notebook={notebook} reading={reading} />
                    </>
                  )}
                  {tab === "golem" && (
                    <GolemSheet notebook={notebook} isWeighted={help?.odds?.is_weighted} onAdd={setAdding} />
                  )}
                  {tab === "board" && <Board notebook={notebook} onLines={notes.onLines} />}
                  {tab === "advice" && advice()}
                </div>
              )}
            </Tabs>
          </div>
        </div>
        <InSight>
          {answer.waiting && <Notice kind="warning">{t("notebook-waiting")}</Notice>}
          <ErrorNotice error={answer.error} />
          {tab !== "notes" && <ErrorNotice error={reading.error} />}
          <Slips count={wide || tab === "sheet" ? slipsIn(marks, help)?.length : undefined} />
          {trouble.pointer}
        </InSight>
        {adding && (
          <Adding
            subject={adding === "any" ? undefined : adding}
            notes={notes}
            onClose={() => setAdding(null)}
          />
        )}
        {dialog}
      </div>
    </WithExpansion.Provider>
  );
}
