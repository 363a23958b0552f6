import type { ComponentChildren } from "preact";
import { classes, sized } from "../browser";

export interface PieceProps {
  /** The width in pixels. CSS may override it. */
  size?: number;
  /** Hides it from screen readers, where its name is written beside it. */
  silent?: boolean;
  class?: string;
}

interface Props extends PieceProps {
  label: string;
  /** The class that sets its colors. */
  tone?: string;
  /** The height of the drawing, whose width is 100. */
  height?: number;
  children: ComponentChildren;
}

/** The frame of every piece: its size and its spoken name. */
export function Piece({ size = 40, silent, class: extra, label, tone, height = 100, children }: Props) {
  return (
    <svg
      class={classes("piece", tone, extra)}
      viewBox={`0 0 100 ${height}`}
      {...sized(size, (size * height) / 100)}
      role="img"
      aria-label={silent ? undefined : label}
      aria-hidden={silent || undefined}
    >
      {children}
    </svg>
  );
}

/** A path on the 512 grid of `virtual:icon/…`, centered on a point of the piece. */
export function Inlay({ path, x = 50, y = 50, size, ...paint }: InlayProps) {
  return (
    <path d={path} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`} {...paint} />
  );
}

interface InlayProps {
  path: string;
  x?: number;
  y?: number;
  size: number;
  class?: string;
  fill?: string;
}
