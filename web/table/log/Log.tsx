import { useMemo } from "preact/hooks";
import { classes, language, t } from "../../shared";
import { eventOf, type Happening } from "../wire";
import { Lines } from "./Line";

interface Told {
  step: number;
  kind?: string;
  events: readonly Happening[];
}

interface Props {
  steps: readonly Told[];
  names: readonly string[];
  /** The reader's last move. What came after it is marked. */
  since?: number;
  allEyes?: boolean;
}

interface EntryProps extends Pick<Props, "names" | "allEyes"> {
  told: Told;
  fresh: boolean;
  undone: boolean;
}

function Entry({ told, names, allEyes, fresh, undone }: EntryProps) {
  // A game has a thousand lines, and the table is redrawn at every tap.
  return useMemo(
    () => (
      <div class={classes("log-step", fresh && "log-fresh", undone && "log-undone")}>
        {undone && <span class="visually-hidden">{t("log-taken-back")}</span>}
        <Lines events={told.events} names={names} allEyes={allEyes} />
      </div>
    ),
    [told.events, allEyes, fresh, undone, language(), names.join("\n")],
  );
}

/** Only the last to take a seat is in the game. The others left the lobby. */
function withoutLeavers(steps: readonly Told[]): Told[] {
  const taken = ({ events }: Told) => eventOf(events, "seat_taken")?.seat;
  const last = new Map(steps.map((each) => [taken(each), each]));
  return steps.filter((each) => taken(each) === undefined || last.get(taken(each)) === each);
}

export function Log({ steps, names, allEyes, since = Number.POSITIVE_INFINITY }: Props) {
  const told = withoutLeavers(steps).filter(({ events }) => events.length > 0);
  const undos = told.flatMap(({ step, events }) => {
    const undo = eventOf(events, "undone");
    return undo ? [{ from: undo.to_step, to: step }] : [];
  });
  const isUndone = ({ step, kind }: Told) =>
    (kind === "move" || kind === "automatic") && undos.some(({ from, to }) => from < step && step < to);
  const firstFresh = told.find(({ step }) => step > since);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section class="log" data-area="log" aria-label={t("table-log")} tabIndex={0}>
      <div class="log-steps">
        <p class="log-line log-opening">{t("log-opening")}</p>
        {told.flatMap((each) => [
          each === firstFresh && (
            <p key="since" class="log-since">
              {t("log-since")}
            </p>
          ),
          <Entry
            key={each.step}
            told={each}
            names={names}
            allEyes={allEyes}
            fresh={each.step > since}
            undone={isUndone(each)}
          />,
        ])}
      </div>
    </section>
  );
}
