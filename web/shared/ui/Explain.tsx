import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../browser";
import { t } from "../i18n";
import { type NativeButton, PieceButton } from "./Button";
import { Glyph } from "./Glyph";

const MARGIN = 8;

interface Props extends Omit<NativeButton, "title" | "onClick"> {
  title?: string;
  text: ComponentChildren;
  /** Makes a tap choose the piece; hover and focus still explain it. */
  onChoose?: () => void;
  selected?: boolean;
  class?: string;
  /** What is explained. Without it, a question mark is shown. */
  children?: ComponentChildren;
}

function place(note: HTMLElement, anchor: HTMLElement): void {
  const at = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = note;
  const { clientWidth, clientHeight } = document.documentElement;
  const left = Math.min(at.left + at.width / 2 - width / 2, clientWidth - width - MARGIN);
  const above = at.top - height - MARGIN;
  const top = above >= MARGIN ? above : Math.min(at.bottom + MARGIN, clientHeight - height - MARGIN);
  note.style.left = `${Math.max(MARGIN, left)}px`;
  note.style.top = `${Math.max(MARGIN, top)}px`;
}

/** A button that explains itself in a note on tap, hover and keyboard focus. */
export function Explain({ title, text, onChoose, children, class: extra, ...rest }: Props) {
  const [shown, show] = useState<"passing" | "pinned" | null>(null);
  const anchor = useRef<HTMLButtonElement>(null);
  const note = useRef<HTMLSpanElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const [button, popover] = [anchor.current, note.current];
    if (!shown || !button || !popover) return;
    popover.showPopover?.();
    const follow = () => place(popover, button);
    follow();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("scroll", follow, options);
    addEventListener("resize", follow, options);
    addEventListener("pointerdown", (event) => button.contains(event.target as Node) || show(null), options);
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      // The note goes first; a dialog under it stays.
      event.preventDefault();
      show(null);
    };
    addEventListener("keydown", closeOnEscape, options);
    return () => listening.abort();
  }, [shown]);

  const pass = () => show((now) => now ?? "passing");
  return (
    <>
      <PieceButton
        ref={anchor}
        class={classes(!onChoose && "explained", extra)}
        aria-label={children ? undefined : title ? t("shell-explain-this", { title }) : t("shell-explain")}
        aria-describedby={shown ? id : undefined}
        onPointerEnter={(event) => event.pointerType === "mouse" && pass()}
        onPointerLeave={() => show((now) => (now === "passing" ? null : now))}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && pass()}
        onBlur={() => show(null)}
        onClick={() => {
          show(onChoose || shown === "pinned" ? null : "pinned");
          onChoose?.();
        }}
        {...rest}
      >
        {children ?? <Glyph name="help" />}
      </PieceButton>
      {shown && (
        <span ref={note} id={id} class={`note note-${shown}`} role="tooltip" popover="manual">
          {title && <strong>{title}</strong>}
          {text}
        </span>
      )}
    </>
  );
}
