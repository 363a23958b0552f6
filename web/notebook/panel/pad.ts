// A seat's own marks and assumptions, which are saved with the game.

import { api, persist } from "../../api";
import type { Marks } from "../../notes";
import { watchable } from "../../shared";

export interface Written {
  marks: Marks;
  notes: string;
}

interface State {
  /** Missing until the server has sent it, so that nothing is written over unseen. */
  written?: Written;
  unsaved?: boolean;
  error?: unknown;
}

function openPad(tableId: string, token: string) {
  const seat = { path: { table_id: tableId }, token };
  const state = watchable<State>({});
  let saved: Written | undefined;
  let busy = false;
  let away = false;

  /** Sends what has changed, or else fetches what another device may have changed. */
  async function exchange(): Promise<void> {
    const sent = state.read().written;
    const stored = await (sent && sent !== saved
      ? api.put("/api/tables/{table_id}/marks", { ...seat, body: sent })
      : api.get("/api/tables/{table_id}/marks", seat));
    away = false;
    const now = state.read().written;
    saved = sent === saved && now === sent ? stored : sent;
    state.write({ written: now === sent ? saved : now });
  }

  function onSetback(): void {
    away = true;
    const { written } = state.read();
    state.write({ written, unsaved: written !== saved });
  }

  async function sync(): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      do await persist(exchange, { onSetback });
      while (state.read().written !== saved);
    } catch (error) {
      away = false;
      state.write({ written: saved, error });
    }
    busy = false;
  }

  function change(edit: (written: Written) => Partial<Written>): void {
    const { written } = state.read();
    if (!written) return;
    state.write({ written: { ...written, ...edit(written) }, unsaved: away });
    sync();
  }

  addEventListener("beforeunload", (event) => state.read().unsaved && event.preventDefault());
  return { state, sync, change };
}

// Pads outlive the panel, so that closing it or passing the device on loses nothing.
const pads = new Map<string, ReturnType<typeof openPad>>();

export function padOf(tableId: string, token: string) {
  const key = `${tableId} ${token}`;
  const pad = pads.get(key) ?? openPad(tableId, token);
  pads.set(key, pad);
  return pad;
}
