import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { describe } from "../problems";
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

export function Loading() {
  return (
    <p class="loading" role="status">
      {t("shell-loading")}
    </p>
  );
}
