import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, ErrorNotice, Loading, Notice, t } from "../../shared";
import { entriesOf, NoteList, type Notes } from "./NoteList";

/** Stands at the notebook's end, and sticks to the lower edge of whatever scrolls it. */
export function InSight({ children }: { children: ComponentChildren }) {
  return <div class="nb-in-sight">{children}</div>;
}

/** Stands in for an answer that has not come. */
export function Pending({ error, waiting }: { error?: unknown; waiting?: boolean }) {
  if (error) return <ErrorNotice error={error} />;
  return waiting ? <Notice kind="warning">{t("notebook-waiting")}</Notice> : <Loading />;
}

/** The notes that clash or fell, with the means to mend them, and a `pointer` to them while they are out of sight. */
export function useTrouble(notes: Notes) {
  const { clash = [], disproved = [] } = notes.checks ?? {};
  const entries = disproved.length ? entriesOf(notes) : [];
  const numbers = clash.length ? clash : disproved.filter((number) => entries[number - 1]?.note?.on);
  const [kind, count] = [clash.length ? "clash" : "disproved", numbers.length];
  const warning = useRef<HTMLParagraphElement>(null);
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    if (!warning.current) return setHidden(false);
    const observer = new IntersectionObserver(
      (seen) => setHidden((seen.at(-1)?.intersectionRatio ?? 0) < 0.9),
      {
        threshold: 0.9,
      },
    );
    observer.observe(warning.current);
    return () => observer.disconnect();
  }, [count > 0]);

  function show() {
    warning.current?.scrollIntoView({ block: "start" });
    warning.current?.focus({ preventScroll: true });
  }

  return {
    section: count > 0 && (
      <section class="nb-trouble">
        <p role="alert" ref={warning} tabIndex={-1}>
          {t(`notebook-${kind}`, { count })}
        </p>
        <NoteList {...notes} checks={null} only={(_, number) => numbers.includes(number)} />
      </section>
    ),
    pointer: count > 0 && hidden && (
      <Notice kind="warning">
        <span>{t(`notebook-${kind}-brief`)}</span>
        <Button onClick={show}>{t("notebook-show-trouble")}</Button>
      </Notice>
    ),
  };
}

/** Once closed, it comes back only for a further mark. */
export function Slips({ count }: { count?: number }) {
  const [known, setKnown] = useState(0);
  useEffect(() => setKnown((before) => Math.min(before, count ?? before)), [count]);
  if (!count || count <= known) return null;
  return (
    <Notice kind="warning">
      <span>{t("notebook-slips", { count })}</span>
      <Button kind="quiet" glyph="close" label={t("shell-dismiss")} onClick={() => setKnown(count)} />
    </Notice>
  );
}

/** For notices that answer a button beside them, and may come just off the screen. */
export function Revealed({ of, children }: { of: unknown[]; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (box.current?.firstChild) box.current.scrollIntoView({ block: "nearest" });
  }, of);
  return (
    <div ref={box} class="stack nb-revealed">
      {children}
    </div>
  );
}
