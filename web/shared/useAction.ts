import { useState } from "preact/hooks";

/** Runs one piece of work at a time for a button, so that a double click acts once, and keeps its error. */
export function useAction() {
  const [lock] = useState({ held: false });
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (lock.held) return;
    lock.held = true;
    setState({ busy: true, error: null });
    let error: unknown = null;
    try {
      await work();
    } catch (caught) {
      error = caught;
    }
    lock.held = false;
    setState({ busy: false, error });
  }
  return { ...state, run };
}
