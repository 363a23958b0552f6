import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, Glyph } from "../shared";
import "./styles/scroller.css";

/** A box that shows an arrow while there is more below, since phones draw no scroll bars. */
export function Scroller({ class: look, children }: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  function mark() {
    const it = box.current;
    if (!it) return;
    it.toggleAttribute("data-more", it.scrollHeight - it.scrollTop > it.clientHeight + 8);
    // Safari scrolls by keyboard only what can take the focus.
    if (it.scrollHeight > it.clientHeight + 8) it.tabIndex = 0;
    else it.removeAttribute("tabindex");
  }
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(mark);
    for (const part of box.current ? [box.current, ...box.current.children] : []) watcher.observe(part);
    return () => watcher.disconnect();
  });
  return (
    <div ref={box} class={classes("scroller", look)} onScroll={mark}>
      {children}
      <span class="scroller-more">
        <Glyph name="down" size={18} />
      </span>
    </div>
  );
}
