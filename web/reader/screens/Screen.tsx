import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon, t } from "../../shared";
import { back, go } from "../route";

interface Props {
  title: string;
  /** A first screen has nothing to go back to. */
  first?: boolean;
  children: ComponentChildren;
}

/** The frame of every screen: the way back, and a heading that takes the focus. */
export function Screen({ title, first, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="reader-screen">
      <div class="reader-head reader-unprinted">
        {!first && <Button glyph="left" label={t("reader-back")} onClick={back} />}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </div>
      {children}
    </div>
  );
}

/** Small buttons to the screens that are needed only now and then: each is [screen, icon]. */
export function Tools({ tools }: { tools: [string, string][] }) {
  return (
    <nav class="reader-tools" aria-label={t("reader-tools")}>
      {tools.map(([name, icon]) => (
        <button key={name} type="button" onClick={() => go(name)}>
          <Icon path={icon} size={28} />
          {t(`reader-tool-${name}`)}
        </button>
      ))}
    </nav>
  );
}
