// A seat's own marks and assumptions. They are saved with the game, edit by edit.

import { api, persist } from "../../api";
import { type Cells, type LineEdit, type Marks, withCells, withLines } from "../../notes";
import { heardMarks } from "../../session";
import { defineStore, merge, Problem, randomId, watchable } from "../../shared";

export interface Written {
  marks: Marks;
  notes: string;
}

export interface Seat {
  tableId: string;
  seat: number;
  token: string;
}

interface State {
  /** What the server has, and over it the edits that it has yet to get. Missing until it has answered. */
  written?: Written;
  unsaved?: boolean;
  error?: unknown;
}

interface Edit {
  id: string;
  /** By number and not by token, so that a new private link still sends it. */
  seat: string;
  marks: Cells;
  notes: Omit<LineEdit, "place">[];
}

const unsent = defineStore<Edit[]>({
  key: "unsent-marks",
  version: 1,
  initial: [],
  parse(data) {
    const isWhole = ({ id, marks, notes }: Edit) => id && marks instanceof Object && Array.isArray(notes);
    if (!(data as Edit[]).every(isWhole)) throw new TypeError("damaged edit");
    return data as Edit[];
  },
  salvage: true,
  merge: merge.byId(({ id }) => id),
});

export const linesOf = ({ notes }: Written) => (notes ? notes.split("\n") : []);

function edited(written: Written, { marks, notes }: Edit): Written {
  const lines = new Set(withLines(linesOf(written), notes));
  return { marks: withCells(written.marks, marks), notes: [...lines].join("\n") };
}

/** One request is under way at a time, so no answer can overtake a newer one. */
export function openPad({ tableId, seat: number, token }: Seat) {
  const route = { path: { table_id: tableId }, token };
  const seat = `${tableId} ${number}`;
  const state = watchable<State>({});
  let saved: Written | undefined;
  let heard: Written | undefined;
  let queue: Edit[] = [];
  let error: unknown;
  let busy = false;
  let away = false;
  let isKept = true;

  function show(): void {
    state.write({ written: saved && queue.reduce(edited, saved), unsaved: away && queue.length > 0, error });
  }

  /** Takes on what an earlier visit or another tab has not sent. The server makes no edit twice. */
  function gather(): void {
    const kept = unsent.read().filter((edit) => edit.seat === seat);
    queue = merge.byId<Edit>(({ id }) => id)(queue, kept);
  }

  const isBehind = () => queue.length > 0 || (heard !== undefined && !merge.same(heard, saved));

  async function exchange(): Promise<void> {
    heard = undefined;
    const [edit] = queue;
    if (!edit) saved = await api.get("/api/tables/{table_id}/marks", route);
    else {
      const { seat: _, ...body } = edit;
      try {
        saved = await api.patch("/api/tables/{table_id}/marks", { ...route, body });
      } catch (refusal) {
        // Only an edit that is itself at fault is given up. Any other waits for a later try.
        if (!(refusal instanceof Problem && refusal.status === 422)) throw refusal;
        error = refusal;
      }
      queue = queue.filter(({ id }) => id !== edit.id);
      unsent.update((all) => all.filter(({ id }) => id !== edit.id));
    }
    away = false;
    show();
  }

  function onSetback(): void {
    away = true;
    show();
  }

  async function sync(): Promise<void> {
    gather();
    show();
    if (busy) return;
    busy = true;
    error = undefined;
    try {
      do await persist(exchange, { onSetback });
      while (isBehind());
    } catch (refusal) {
      [away, error] = [false, refusal];
      show();
    }
    busy = false;
  }

  /** What the live connection tells may be older than the last answer, so a difference is asked about. */
  function hear(written: Written): void {
    heard = written;
    if (!saved || away) saved = written;
    gather();
    if (isBehind()) sync();
    else show();
  }

  function change(marks: Cells, lines: readonly LineEdit[] = []): void {
    const edit = { id: randomId(), seat, marks, notes: lines.map(({ place: _, ...line }) => line) };
    gather();
    queue = [...queue, edit];
    error = undefined;
    isKept = unsent.update((all) => [...all, edit]);
    sync();
  }

  addEventListener("beforeunload", (event) => !isKept && queue.length > 0 && event.preventDefault());
  return { state, sync, hear, change };
}

// Pads outlive the panel, so that closing it or passing the device on holds nothing up.
const pads = new Map<string, ReturnType<typeof openPad>>();

export function padOf(seat: Seat) {
  const key = `${seat.tableId} ${seat.token}`;
  const pad = pads.get(key) ?? openPad(seat);
  pads.set(key, pad);
  return pad;
}

heardMarks.subscribe(() => {
  const news = heardMarks.read();
  if (news) padOf(news).hear(news.written);
});
