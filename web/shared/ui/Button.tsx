import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { classes } from "../browser";
import { Glyph, type GlyphName } from "./Glyph";

interface Looks {
  kind?: "primary" | "plain" | "quiet" | "danger";
  glyph?: GlyphName;
  /** The spoken name and tooltip of a button that shows only a glyph. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

export type NativeButton = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "label" | "role">;

function dress({ kind = "plain", glyph, label, class: extra, children }: Looks) {
  return {
    class: classes("button", `button-${kind}`, children === undefined && "button-round", extra),
    "aria-label": label,
    title: label,
    children: [glyph && <Glyph key="glyph" name={glyph} />, children],
  };
}

export function Button({ kind, glyph, label, class: extra, children, ...rest }: Looks & NativeButton) {
  return <button type="button" {...dress({ kind, glyph, label, class: extra, children })} {...rest} />;
}

export function LinkButton({ href, ...looks }: Looks & { href: string }) {
  return <a href={href} {...dress(looks)} />;
}

/** A piece that one taps. `selected` makes it a toggle. */
export function PieceButton({
  selected,
  class: extra,
  ...rest
}: NativeButton & { selected?: boolean; class?: string }) {
  return <button type="button" class={classes("piece-button", extra)} aria-pressed={selected} {...rest} />;
}
