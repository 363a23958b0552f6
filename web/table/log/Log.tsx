import { useMemo, useState } from "preact/hooks";
import { Glyph, language, Steady, t } from "../../shared";
import { EntryLine } from "./EntryLine";
import { type Entry, type Round, roundsOf } from "./entries";
import type { Told } from "./history";

// Older ones start folded, unless they hold news.
const ROUNDS_UNFOLDED = 2;

interface Props {
  steps: readonly Told[];
  names: readonly string[];
  /** The reader's last move. What came after it is marked. */
  since?: number;
  allEyes?: boolean;
  /** As `openingRound` gives it. */
  opening?: number;
}

interface RoundProps extends Omit<Props, "steps"> {
  round: Round;
  recent: boolean;
  since: number;
  firstFresh?: Entry;
}

function RoundOfLog({ round: { start, entries }, ...props }: RoundProps) {
  const { recent, since, firstFresh, names, allEyes, opening } = props;
  const round = start?.round ?? opening;
  const [wish, setWish] = useState<boolean | null>(null);
  const unfolded = wish ?? (recent || entries.some(({ step }) => step > since));
  return (
    <div>
      <button
        type="button"
        class="log-line log-round"
        data-event={start?.type}
        aria-expanded={unfolded}
        onClick={() => setWish(!unfolded)}
      >
        <b>{round ? t("table-round-short", { round }) : t("table-phase-setup")}</b>
        <span class="log-words">
          {start?.adventurer && t("log-visitor", { adventurer: start.adventurer })}
        </span>
        <Glyph name={unfolded ? "up" : "down"} size={16} />
      </button>
      {unfolded && !start && (
        <p class="log-line log-opening">{t(opening ? "log-opening-midway" : "log-opening")}</p>
      )}
      {unfolded &&
        entries.flatMap((entry) => [
          entry === firstFresh && (
            <p key="since" class="log-since">
              {t("log-since")}
            </p>
          ),
          <Steady key={entry.key} on={[entry, names, allEyes, entry.step > since]}>
            <EntryLine {...{ entry, names, allEyes }} fresh={entry.step > since} />
          </Steady>,
        ])}
    </div>
  );
}

export function Log({ steps, names, allEyes, opening, since = Number.POSITIVE_INFINITY }: Props) {
  // The table is redrawn at every tap, and the log only when it has changed.
  const told = useMemo(() => {
    const rounds = roundsOf(steps);
    const firstFresh = rounds.flatMap(({ entries }) => entries).find(({ step }) => step > since);
    return rounds.map((round, nth) => (
      <RoundOfLog
        key={nth}
        {...{ round, since, firstFresh, names, allEyes, opening }}
        recent={nth >= rounds.length - ROUNDS_UNFOLDED}
      />
    ));
  }, [steps.length, steps.at(-1), since, allEyes, opening, language(), names.join("\n")]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <section class="log" data-area="log" aria-label={t("table-log")} tabIndex={0}>
      <div class="log-steps">{told}</div>
    </section>
  );
}
