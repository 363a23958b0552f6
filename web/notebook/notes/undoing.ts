// The offer to undo a removal from the notebook that is on screen.

import { useLayoutEffect } from "preact/hooks";
import { flash } from "../../shared";

let withdraw = () => {};

export function offerUndo(text: string, undo: () => void): void {
  withdraw = flash(text, { undo });
}

export function withdrawUndo(): void {
  withdraw();
}

/** The offer names a note, so on a shared device it must go with the notebook. */
export function useUndoOffers(): void {
  useLayoutEffect(() => withdrawUndo, []);
}
