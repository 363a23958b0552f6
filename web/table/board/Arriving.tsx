import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, prefersReducedMotion } from "../../shared";

/** The middle of the first match that is on show. */
export function middleOf(selector: string): { x: number; y: number } | null {
  for (const element of document.querySelectorAll(selector)) {
    const { x, y, width, height } = element.getBoundingClientRect();
    if (width > 0) return { x: x + width / 2, y: y + height / 2 };
  }
  return null;
}

/** Just before the next frame, when the screen has its final layout and measuring it costs nothing more. */
export function useFirstFrame(act: () => void): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(act);
    return () => cancelAnimationFrame(frame);
  }, []);
}

interface Props {
  from: number;
  class?: string;
  children: ComponentChildren;
}

/** A piece that, when first drawn, travels here from its owner's board. */
export function Arriving({ from, class: extra, children }: Props) {
  const piece = useRef<HTMLSpanElement>(null);
  useFirstFrame(() => {
    if (!piece.current || prefersReducedMotion()) return;
    const [start, end] = [middleOf(`[data-player="${from}"]`), piece.current.getBoundingClientRect()];
    if (!start || end.width === 0) return;
    const translate = `${start.x - end.x - end.width / 2}px ${start.y - end.y - end.height / 2}px`;
    piece.current.animate([{ translate, scale: 1.5, offset: 0 }], { duration: 450, easing: "ease-out" });
  });
  return (
    <span ref={piece} class={classes("arriving", extra)}>
      {children}
    </span>
  );
}
