// One decision on the whole table, where the player may look for a better answer.
import { useMemo, useState } from "preact/hooks";
import { api, persist, useFetched } from "../api";
import { useFigures } from "../rules";
import { Button, Dialog, ErrorNotice, Loading, Notice, Shell, t } from "../shared";
import { Answer, PastTable, Reasons, Remark } from "../table";
import { getPosition, type Judgment } from "./analysis";
import type { Decision, Judged, Notated } from "./judged";
import { points, titleOf, Verdict } from "./Verdict";

interface Attempt {
  answer: Notated[];
  judgment: Judgment;
}

const notation = (answer: Notated[]) => answer.map(({ move }) => move);

function outcomeOf({ judgment }: Attempt, decision: Decision) {
  if (judgment.played.toSorted().join() === notation(decision.played).toSorted().join()) return "same";
  if (judgment.cost === 0) return decision.cost > 0 ? "found" : "equal";
  return judgment.cost < decision.cost ? "nearer" : "worse";
}

function Outcome({ attempt, decision, seat }: { attempt: Attempt; decision: Decision; seat: number }) {
  const outcome = outcomeOf(attempt, decision);
  const { cost, reasons } = attempt.judgment;
  return (
    <Notice kind={outcome === "same" ? "info" : cost > 0 ? "warning" : "good"}>
      <div class="review-outcome" data-outcome={outcome}>
        <b>{t(`review-outcome-${outcome}`, { cost: points(cost) })}</b>
        <Answer moves={attempt.answer} seat={seat} />
        {outcome !== "same" && cost > 0 && <Reasons reasons={reasons} />}
      </div>
    </Notice>
  );
}

interface Props {
  judged: Judged;
  decision: Decision;
  onLeave: () => void;
}

export function Study({ judged, decision, onLeave }: Props) {
  const { source, seat, names, replay } = judged;
  const { concealed, cost, position: step } = decision;
  const { value: past, error, setback } = useFetched([], (signal) => getPosition(source, seat, step, signal));
  const ready = useFigures();
  const [told, tell] = useState<{ attempt?: Attempt } | null>(null);
  const [judging, setJudging] = useState(false);
  // What the player has found for themselves stays on the table.
  const [found, setFound] = useState(false);
  const laidOut = useMemo(() => (concealed || found ? null : decision.best), [concealed, found]);
  const steps = useMemo(() => replay.frames.filter((frame) => frame.step <= step), [replay]);
  if (!past || !ready) {
    return (
      <Shell title={t("replay-title")} width="narrow">
        {error || setback ? <ErrorNotice error={error ?? setback} /> : <Loading />}
        <Button glyph="left" onClick={onLeave}>
          {t("review-back")}
        </Button>
      </Shell>
    );
  }

  const judge = async (answer: Notated[]) => {
    const body = { position: past.position, seat, moves: notation(answer), best: notation(decision.best) };
    setJudging(true);
    const asking = persist(() => api.post("/api/positions/attempt", { body }), { attempts: 3 });
    const attempt = { answer, judgment: await asking.finally(() => setJudging(false)) };
    if (outcomeOf(attempt, decision) === "found") {
      setFound(true);
      judged.reveal(decision);
    }
    tell({ attempt });
  };

  const situation = concealed ? "find" : found ? "found" : cost > 0 ? "better" : "played";
  const open = (
    <Button data-act="verdict" onClick={() => tell({})}>
      {t("review-details")}
    </Button>
  );
  const close = () => tell(null);
  const actions = (
    <>
      <Button onClick={onLeave}>{t("review-back")}</Button>
      <Button kind="primary" data-act="stay" onClick={close}>
        {t(concealed && told?.attempt ? "review-try-another" : "replay-to-table")}
      </Button>
    </>
  );
  return (
    <>
      <PastTable
        {...{ past, seat, names, steps, laidOut, onLeave }}
        bots={replay.players}
        onAnswer={judge}
        remark={
          <Remark label={t("replay-tab-review")} controls={open}>
            <span role="status">
              {t(`review-task-${judging ? "judging" : situation}`, { cost: points(cost) })}
            </span>
          </Remark>
        }
      />
      {told && (
        <Dialog title={titleOf(decision)} actions={actions} onClose={close}>
          {told.attempt && <Outcome attempt={told.attempt} {...{ decision, seat }} />}
          <Verdict {...{ judged, decision }} />
        </Dialog>
      )}
    </>
  );
}
