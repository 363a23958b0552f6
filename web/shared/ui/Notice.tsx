import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { describe } from "../problems";
import { useStore, watchable } from "../storage";
import { announce } from "./announce";
import { Button } from "./Button";
import { Glyph } from "./Glyph";

const GLYPHS = { info: "info", good: "check", warning: "warning", error: "warning" } as const;

export function Notice({
  kind = "info",
  children,
}: {
  kind?: keyof typeof GLYPHS;
  children: ComponentChildren;
}) {
  return (
    <div class={`notice notice-${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Glyph name={GLYPHS[kind]} />
      <div>{children}</div>
    </div>
  );
}

/** A caught error in the current language; nothing if there is none. */
export function ErrorNotice({ error }: { error: unknown }) {
  return error ? <Notice kind="error">{describe(error)}</Notice> : null;
}

interface Flash {
  text: string;
  kind?: keyof typeof GLYPHS;
  undo?: () => void;
}

const FLASH_MS = 15_000;
const shownFlash = watchable<Flash | null>(null);

/**
 * Says what an action did, in sight wherever the page is scrolled, and with `undo` offers to take it back.
 * It replaces the last one. A warning stays until it is closed. The returned function withdraws it.
 */
export function flash(text: string, options: Omit<Flash, "text"> = {}): () => void {
  const shown = { text, ...options };
  const withdraw = () => void (shownFlash.read() === shown && shownFlash.write(null));
  function expire() {
    if (document.querySelector(".flash:focus-within")) setTimeout(expire, FLASH_MS);
    else withdraw();
  }
  shownFlash.write(shown);
  announce(text);
  if (shown.kind !== "warning" && shown.kind !== "error") setTimeout(expire, FLASH_MS);
  return withdraw;
}

/** Where `flash` shows. A modal dialog disables the page behind it, so each has its own. */
export function Flashes() {
  const shown = useStore(shownFlash);
  if (!shown) return null;
  const { text, kind = "info", undo } = shown;
  function takeBack() {
    if (shownFlash.read() !== shown) return;
    shownFlash.write(null);
    undo?.();
  }
  return (
    <div class={`notice notice-${kind} flash`}>
      <div>{text}</div>
      {undo && (
        <Button glyph="undo" onClick={takeBack}>
          {t("shell-undo")}
        </Button>
      )}
      <Button kind="quiet" glyph="close" label={t("shell-dismiss")} onClick={() => shownFlash.write(null)} />
    </div>
  );
}

export function Loading() {
  return (
    <p class="loading" role="status">
      {t("shell-loading")}
    </p>
  );
}
