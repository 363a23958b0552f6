// Undo and redo of what this tab did. Each step is an edit, so it spares what the card reader or another tab wrote.

import {
  type Cells,
  cellsBetween,
  changeNotebook,
  eachCell,
  findNotebook,
  type LineEdit,
  linesBetween,
  type Notebook,
  reversed,
  withLines,
  withMark,
} from "../../notes";
import { defineStore } from "../../shared";
import { withdrawUndo } from "../notes/undoing";

type Content = Pick<Notebook, "lines" | "marks">;
type Way = "undo" | "redo";

/** The way back from a change. A cell goes `to` its old mark only if it still holds the one that it came `from`. */
interface Step {
  lines: LineEdit[];
  from: Cells;
  to: Cells;
}

const DEPTH = 200;

export const histories = defineStore<Record<string, Record<Way, Step[]>>>({
  key: "notebook-history",
  version: 1,
  initial: {},
  merge: "stays",
  perTab: true,
});

export function historyOf(id: string): Record<Way, Step[]> {
  return histories.read()[id] ?? { undo: [], redo: [] };
}

/** Gives the way back, or nothing if nothing changed. */
function put(id: string, change: (content: Content) => Partial<Content>): Step[] {
  const before = findNotebook(id);
  if (!before) return [];
  const { lines = before.lines, marks = before.marks } = change(before);
  changeNotebook(id, () => ({ lines, marks }));
  const step = {
    lines: reversed(linesBetween(before.lines, lines)),
    from: cellsBetween(before.marks, marks),
    to: cellsBetween(marks, before.marks),
  };
  return step.lines.length || eachCell(step.to).length ? [step] : [];
}

export function edit(id: string, change: (content: Content) => Partial<Content>): void {
  const back = put(id, change);
  if (back.length === 0) return;
  const undo = [...historyOf(id).undo, ...back].slice(-DEPTH);
  histories.update((all) => ({ ...all, [id]: { undo, redo: [] } }));
}

function taken({ lines, from, to }: Step, now: Content): Content {
  const marks = eachCell(from)
    .filter(({ ingredient, alchemical, kind }) => (now.marks[ingredient]?.[alchemical] ?? null) === kind)
    .reduce(
      (all, { ingredient, alchemical }) =>
        withMark(all, ingredient, alchemical, to[ingredient]?.[alchemical] ?? null),
      now.marks,
    );
  return { lines: withLines(now.lines, lines), marks };
}

export function travel(id: string, way: Way): void {
  const [history, other] = [historyOf(id), way === "undo" ? "redo" : "undo"] as const;
  const step = history[way].at(-1);
  if (!step) return;
  withdrawUndo();
  const back = put(id, (now) => taken(step, now));
  const next = { ...history, [way]: history[way].slice(0, -1), [other]: [...history[other], ...back] };
  histories.update((all) => ({ ...all, [id]: next }));
}
