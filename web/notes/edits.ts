// Changes to a notebook, said so that they still fit when something else has changed it meanwhile.

import type { AlchemicalId, IngredientId } from "../shared";
import { type MarkKind, type Marks, withMark } from "./lines";

/** `new` takes the place of `old`; one of them alone adds or removes a line. `place` is where it last stood. */
export interface LineEdit {
  old?: string;
  new?: string;
  place?: number;
}

/** Per ingredient and alchemical. Null rubs a mark out. */
export type Cells = Record<string, Record<string, MarkKind | null>>;

/** If the old line has gone or changed, the new one is added, and nothing else is touched. */
export function withLines(lines: readonly string[], edits: readonly LineEdit[]): string[] {
  const all = [...lines];
  for (const { old, new: line, place = all.length } of edits) {
    const found = old === undefined ? -1 : all[place] === old ? place : all.lastIndexOf(old);
    all.splice(found < 0 ? place : found, found < 0 ? 0 : 1, ...(line === undefined ? [] : [line]));
  }
  return all;
}

export function reversed(edits: readonly LineEdit[]): LineEdit[] {
  return edits.map(({ old, new: line, place }) => ({ old: line, new: old, place })).reverse();
}

function surplus(lines: readonly string[], others: readonly string[]) {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.flatMap((line, place) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left > 0 ? [] : [{ line, place }];
  });
}

/** The edits that lead from one to the other. */
export function linesBetween(before: readonly string[], after: readonly string[]): LineEdit[] {
  const removed = surplus(before, after).map(({ line, place }) => ({ old: line, place }));
  return [...removed.reverse(), ...surplus(after, before).map(({ line, place }) => ({ new: line, place }))];
}

export function eachCell(cells: Cells) {
  return Object.entries(cells).flatMap(([ingredient, column]) =>
    Object.entries(column).map(([alchemical, kind]) => ({
      ingredient: ingredient as IngredientId,
      alchemical: alchemical as AlchemicalId,
      kind,
    })),
  );
}

export function withCells(marks: Marks, cells: Cells): Marks {
  return eachCell(cells).reduce(
    (all, cell) => withMark(all, cell.ingredient, cell.alchemical, cell.kind),
    marks,
  );
}

/** The cells in which they differ, as `after` has them. */
export function cellsBetween(before: Marks, after: Marks): Cells {
  const cells: Cells = {};
  for (const { ingredient, alchemical } of [...eachCell(before), ...eachCell(after)]) {
    const kind = after[ingredient]?.[alchemical] ?? null;
    if (kind !== (before[ingredient]?.[alchemical] ?? null))
      cells[ingredient] = { ...cells[ingredient], [alchemical]: kind };
  }
  return cells;
}
