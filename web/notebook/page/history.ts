// Undo and redo, for as long as the page is open.

import { changeNotebook, findNotebook, type Notebook } from "../../notes";

type Content = Pick<Notebook, "lines" | "marks">;

interface History {
  undo: Content[];
  redo: Content[];
  /** The content as this page left it. */
  latest: string;
}

const DEPTH = 200;
const histories = new Map<string, History>();

function contentOf(id: string): Content {
  const { lines = [], marks = {} } = findNotebook(id) ?? {};
  return { lines, marks };
}

/** It starts afresh once the card reader or another tab has written, so that undo never drops their entries. */
export function historyOf(id: string): History {
  const latest = JSON.stringify(contentOf(id));
  const known = histories.get(id);
  const history = known?.latest === latest ? known : { undo: [], redo: [], latest };
  histories.set(id, history);
  return history;
}

function put(id: string, history: History, content: Content): void {
  history.latest = JSON.stringify(content);
  changeNotebook(id, () => content);
}

export function edit(id: string, change: (content: Content) => Partial<Content>): void {
  const [history, before] = [historyOf(id), contentOf(id)];
  history.undo = [...history.undo.slice(1 - DEPTH), before];
  history.redo = [];
  put(id, history, { ...before, ...change(before) });
}

export function travel(id: string, way: "undo" | "redo"): void {
  const history = historyOf(id);
  const content = history[way].pop();
  if (!content) return;
  history[way === "undo" ? "redo" : "undo"].push(contentOf(id));
  put(id, history, content);
}
