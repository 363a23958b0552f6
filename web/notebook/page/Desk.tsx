import { useState } from "preact/hooks";
import { api, useFetched } from "../../api";
import {
  factsOf,
  handOf,
  ingredientsOf,
  type Note,
  type Notebook,
  noted,
  pairKey,
  withMark,
  writeNote,
} from "../../notes";
import {
  announce,
  Button,
  capital,
  Dialog,
  ErrorNotice,
  type IngredientId,
  Notice,
  Tabs,
  t,
  useStore,
  watchable,
} from "../../shared";
import { Advice } from "../advice/Advice";
import { Cards, spokenFact } from "../notes/FactView";
import { NoteDialog } from "../notes/NoteDialog";
import { NoteList, type Notes, replaced, Trouble } from "../notes/NoteList";
import { ResultPicker } from "../notes/pickers";
import { type AskWhy, Sheet, useSheet } from "../sheet/Sheet";
import { Board } from "./Board";
import { notesOf } from "./files";
import { edit } from "./history";
import { Typing, useReading } from "./Typing";

// With room for both, the sheet stays in sight beside the tabs.
const roomy = matchMedia("(width >= 860px)");
const isRoomy = watchable(roomy.matches);
roomy.addEventListener("change", () => isRoomy.write(roomy.matches));

type Pair = [IngredientId, IngredientId];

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

/** One open notebook. */
export function Desk({ notebook }: { notebook: Notebook }) {
  const { id, level, lines, marks } = notebook;
  const wide = useStore(isRoomy);
  const [chosenTab, setTab] = useState("sheet");
  const [adding, setAdding] = useState<Pair | "any" | null>(null);
  const held = useSheet();
  const reading = useReading(notebook);
  const body = new Blob([notesOf(notebook)]);
  const answer = useFetched(level === "pencil" ? null : [level, notesOf(notebook)], (signal) =>
    api.post("/api/notebook/help", { query: { level }, body, signal }),
  );
  const help = answer.value?.level === level ? answer.value : undefined;
  const askWhy: AskWhy = (cell, signal) => api.post("/api/notebook/why", { query: cell, body, signal });
  const notes: Notes = {
    lines,
    checks: help?.checks,
    onChange: (place, line) => edit(id, (now) => ({ lines: replaced(now.lines, place, line) })),
  };

  function add(note: Note) {
    edit(id, (now) => ({ lines: [...now.lines, writeNote(note)] }));
    setAdding(null);
    announce(spokenFact(note.fact));
  }

  const sheet = (
    <div class="panel nb-paper">
      <Sheet
        {...held}
        facts={factsOf(lines)}
        marks={marks}
        help={help}
        askWhy={askWhy}
        corner={lines.length === 0 && <p>{t("notebook-first-hint")}</p>}
        onPair={(...pair) => setAdding(pair)}
        onMark={(...mark) => edit(id, (now) => ({ marks: withMark(now.marks, ...mark) }))}
      />
    </div>
  );
  const tabs = [...(wide ? [] : ["sheet"]), "notes", "board", ...(level === "advisor" ? ["advice"] : [])];
  const tab = tabs.includes(chosenTab) ? chosenTab : (tabs[0] ?? "");
  return (
    <>
      <div class="nb-desk">
        {wide && sheet}
        <div class="stack">
          {answer.waiting && <Notice kind="warning">{t("notebook-waiting")}</Notice>}
          <ErrorNotice error={answer.error} />
          {tab !== "notes" && <ErrorNotice error={reading.error} />}
          <Trouble {...notes} />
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
                {tab === "board" && (
                  <Board lines={lines} onLines={(next) => edit(id, () => ({ lines: next }))} />
                )}
                {tab === "advice" &&
                  (help?.odds ? <Advice odds={help.odds} hand={handOf(lines)} /> : <p>{t("advice-none")}</p>)}
              </div>
            )}
          </Tabs>
        </div>
      </div>
      {adding === "any" && <NoteDialog onSave={add} onClose={() => setAdding(null)} />}
      {Array.isArray(adding) && (
        <MixDialog pair={adding} notes={notes} onNote={add} onClose={() => setAdding(null)} />
      )}
    </>
  );
}
