import owl from "virtual:icon/owl";
import { useEffect, useState } from "preact/hooks";
import { useFigures } from "../../rules";
import type { Table } from "../../session";
import {
  announce,
  Button,
  flash,
  Icon,
  prefersReducedMotion,
  Switch,
  siteUrl,
  t,
  useStore,
} from "../../shared";
import { Prose, plain } from "../Prose";
import { changeCoaching, coachingAt, coachings } from "./memory";
import { type Moment, tipParams } from "./tips";
import { type Tipping, useTip } from "./useTip";
import "./coach.css";

const regions = (area: string) => [...document.querySelectorAll(`[data-area="${area}"]`)];
let toldOfSwitch = false;

/** Brings the area into sight, and rings it for as long as the tip is shown. */
function useRing(area: string | undefined): void {
  useEffect(() => {
    if (!area) return;
    const ring = (on: boolean) => {
      for (const region of regions(area)) region.toggleAttribute("data-coached", on);
    };
    const watcher = new MutationObserver(() => ring(true));
    watcher.observe(document.body, { childList: true, subtree: true });
    ring(true);
    show(area);
    return () => {
      watcher.disconnect();
      ring(false);
    };
  }, [area]);
}

function show(area: string): void {
  document.dispatchEvent(new CustomEvent("show-area", { detail: area }));
  const behavior = prefersReducedMotion() ? "auto" : "smooth";
  requestAnimationFrame(() => regions(area)[0]?.scrollIntoView({ block: "nearest", behavior }));
}

/** A tip may have turned a phone to another part of the table than the one to tap. */
function returnToQuestion(): void {
  const area = document.querySelector("[data-choice=open]")?.closest<HTMLElement>("[data-area]")
    ?.dataset.area;
  if (area) show(area);
}

function Advice({ moment, tip, left, next, close }: Tipping & { moment: Moment }) {
  const { id, area, elsewhere, link } = tip;
  const text = t(`coach-tip-${id}`, tipParams(moment));
  const [sought, seek] = useState<string | null>(null);
  const away = sought === id;
  useRing(away ? elsewhere : area);
  useEffect(() => announce(plain(text)), [id]);

  function leave(how: () => void) {
    if (away || area) returnToQuestion();
    how();
  }
  function dismiss() {
    leave(close);
    if (!toldOfSwitch) flash(t("coach-closed"));
    toldOfSwitch = true;
  }
  function visit(event: Event) {
    event.preventDefault();
    seek(id);
    if (away && elsewhere) show(elsewhere);
  }

  return (
    <aside
      class="coach"
      aria-label={t("coach-name")}
      data-tip={id}
      data-pointing={away || area ? true : undefined}
    >
      <p>
        <Icon path={owl} size={34} />
        <Prose text={text} />{" "}
        {link && (
          <a href={siteUrl(link)} target="_blank" rel="noopener">
            {t(`coach-tip-${id}.link`)}
          </a>
        )}
        {elsewhere && (
          <a href={location.pathname + location.search} data-show onClick={visit}>
            {t("coach-show")}
          </a>
        )}
      </p>
      <div class="coach-controls">
        <Button kind="quiet" glyph="close" label={t("coach-close")} data-dismiss onClick={dismiss} />
        <Button
          glyph={left > 0 ? "right" : "check"}
          label={left > 0 ? t("coach-next", { left }) : t("coach-got-it")}
          data-next
          data-repeatable
          onClick={() => leave(next)}
        />
      </div>
    </aside>
  );
}

/** Introduces each thing when it is on screen. */
export function Coach({ table, ...moment }: Moment & { table: Table }) {
  const tipping = useTip(table, useFigures() ? moment : null);
  return tipping && <Advice moment={moment} {...tipping} />;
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
