// The pieces of a question lie all over the table, so the focus is led to them and back.
import { useEffect, useLayoutEffect } from "preact/hooks";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

function focusFirst(...selectors: string[]): void {
  const all = selectors.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)]);
  all.find((element) => element.offsetParent !== null)?.focus();
}

/** Somebody who is reading the log, marking the notebook or in a dialog is not disturbed. */
function isFree(): boolean {
  return byKeyboard && !document.activeElement?.closest("dialog, [data-area=notebook], [data-area=log]");
}

export function focusQuestion(): void {
  focusFirst("[data-act=confirm][aria-disabled=false]", ".prompt-actions button", "#question");
}

/** Goes to the first piece of a new question, and to its button once the answer is whole. */
export function useKeyboardFlow(whole: boolean): void {
  useEffect(() => {
    if (!isFree()) return;
    focusFirst(
      ".prompt [data-choice=open]",
      "[data-choice=open]",
      ".prompt-actions [data-act=confirm]",
      "#question",
    );
  }, []);
  useLayoutEffect(() => {
    if (whole && isFree()) focusQuestion();
  }, [whole]);
  // Taking a cube back may remove the very button that had the focus.
  useLayoutEffect(() => {
    if (isFree() && document.activeElement === document.body) focusFirst("[data-choice=open]");
  });
}

/** For a panel with one thing to do. The curtain takes a Tab first, so that no stray Enter shows a hand. */
export function useFocusOnAction(state: string): void {
  useEffect(() => {
    if (isFree())
      focusFirst(
        ".prompt:not(.prompt-curtain) [data-act]:not([data-act=skip], [data-act=plan])",
        "#question",
      );
  }, [state]);
}
