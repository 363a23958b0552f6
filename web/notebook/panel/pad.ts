// A seat's own marks and assumptions, which are saved with the game.

import { api, watchable } from "../../shared";
import { isPassing, RETRY_MS } from "../help";
import type { Marks } from "../lines";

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
  const path = `/api/tables/${tableId}/marks`;
  const state = watchable<State>({});
  let saved: Written | undefined;
  let busy = false;

  /** Sends what has changed, or else fetches what another device may have changed. */
  async function sync(): Promise<void> {
    if (busy) return;
    busy = true;
    const sent = state.read().written;
    try {
      const stored = await api<Written>(
        path,
        sent === saved ? { token } : { token, method: "PUT", body: sent },
      );
      const now = state.read().written;
      saved = sent === saved && now === sent ? stored : sent;
      state.write({ written: now === sent ? saved : now });
      busy = false;
      if (now !== sent) sync();
    } catch (error) {
      busy = false;
      const { written } = state.read();
      if (!isPassing(error)) return state.write({ written: saved, error });
      state.write({ written, unsaved: written !== saved });
      setTimeout(sync, RETRY_MS);
    }
  }

  function change(edit: (written: Written) => Partial<Written>): void {
    const { written, unsaved } = state.read();
    if (!written) return;
    state.write({ written: { ...written, ...edit(written) }, unsaved });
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
