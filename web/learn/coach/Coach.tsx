import owl from "virtual:icon/owl";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../../api";
import { useFigures } from "../../rules";
import type { Table, View } from "../../session";
import { announce, Button, Icon, prefersReducedMotion, Switch, siteUrl, t, useStore } from "../../shared";
import { Prose, plain } from "../Prose";
import { changeCoaching, coachingAt, coachings, markRead, tipOnScreen } from "./memory";
import { TIPS, type Tip, tipParams } from "./tips";
import "./coach.css";

const regions = (area: string) => [...document.querySelectorAll(`[data-area="${area}"]`)];

/** Rings the area for as long as the tip is shown, and turns to it again when a new question turns away. */
function useRing(area: string | undefined): void {
  useEffect(() => {
    if (!area) return;
    const ring = (on: boolean) => {
      for (const region of regions(area)) region.toggleAttribute("data-coached", on);
    };
    let question: string | undefined | null = null;
    function follow(area: string) {
      ring(true);
      const now = document.querySelector<HTMLElement>("[data-area=prompt]")?.dataset.decision;
      if (question === null || (now && now !== question)) show(area);
      question = now;
    }
    const watcher = new MutationObserver(() => follow(area));
    watcher.observe(document.body, { childList: true, subtree: true });
    follow(area);
    return () => {
      watcher.disconnect();
      ring(false);
    };
  }, [area]);
}

function show(area: string): void {
  document.dispatchEvent(new CustomEvent("show-area", { detail: area }));
  const behavior = prefersReducedMotion() ? "auto" : "smooth";
  requestAnimationFrame(() => regions(area)[0]?.scrollIntoView({ block: "center", behavior }));
}

/** A tip may have turned a phone to another part of the table than the one to tap. */
function returnToQuestion(): void {
  const area = document.querySelector("[data-choice=open]")?.closest<HTMLElement>("[data-area]")
    ?.dataset.area;
  if (area) show(area);
}

function Advice({ table, view, due }: { table: Table; view: View; due: [Tip, ...Tip[]] }) {
  const [{ id, area, link }] = due;
  const { seen } = coachingAt(table);
  const last = TIPS.find((tip) => tip.id === seen.at(-1));
  const text = t(`coach-tip-${id}`, tipParams(view));
  useRing(area);
  useEffect(() => {
    announce(plain(text));
    tipOnScreen.write(id);
    return () => tipOnScreen.write(null);
  }, [id]);

  function next() {
    markRead(table, id);
    if (due.length === 1) returnToQuestion();
  }

  function dismiss() {
    returnToQuestion();
    changeCoaching(table, { on: false });
    announce(t("coach-dismissed"));
  }

  return (
    <aside class="coach" aria-label={t("coach-name")} data-tip={id}>
      <p>
        <Icon path={owl} size={34} />
        <Prose text={text} />{" "}
        {link && (
          <a href={siteUrl(link)} target="_blank" rel="noopener">
            {t(`coach-tip-${id}.link`)}
          </a>
        )}
      </p>
      <div class="coach-controls">
        <Button kind="quiet" glyph="close" label={t("coach-dismiss")} data-dismiss onClick={dismiss} />
        {last?.due(view) && (
          <Button
            kind="quiet"
            glyph="left"
            label={t("coach-back")}
            onClick={() => changeCoaching(table, { seen: seen.slice(0, -1) })}
          />
        )}
        {area && (
          <Button kind="quiet" glyph="eye" label={t("coach-show")} data-show onClick={() => show(area)} />
        )}
        <Button data-next data-repeatable onClick={next}>
          {due.length > 1 ? t("coach-next", { left: due.length - 1 }) : t("coach-got-it")}
        </Button>
      </div>
    </aside>
  );
}

/** Introduces each thing when it first matters. `view` is the one on screen. */
export function Coach({
  table,
  view,
  asking,
  result,
}: {
  table: Table;
  view: View;
  asking: boolean;
  result?: Schemas["Result"];
}) {
  useStore(coachings);
  const { on, seen } = coachingAt(table);
  if (!useFigures() || !on || view.seat === null || !(asking || result || view.is_over)) return null;
  const [tip, ...later] = TIPS.filter((each) => !seen.includes(each.id) && each.due(view));
  return tip ? <Advice table={table} view={view} due={[tip, ...later]} /> : null;
}

export function CoachSwitch({ table }: { table: Table }) {
  useStore(coachings);
  if (table.seats.length === 0) return null;
  return (
    <Switch
      label={t("coach-switch")}
      checked={coachingAt(table).on}
      onChange={(on) => changeCoaching(table, { on })}
    />
  );
}
