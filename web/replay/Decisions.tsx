// The review of a seat's decisions: the costliest first, then the game as a whole, then every one.
import { useState } from "preact/hooks";
import { Button, Dialog, ErrorNotice, Glyph, Notice, name, t } from "../shared";
import { Answer, occasionOf } from "../table";
import { ChanceChart } from "./ChanceChart";
import { FinalGap } from "./FinalGap";
import type { Decision, Judged, useJudged } from "./judged";
import { Grade, points, titleOf, Verdict } from "./Verdict";
import "./review.css";

interface Props {
  judged: Judged;
  onOpen: (decision: Decision) => void;
}

function Progress({ done = 0, total = 1 }: { done?: number; total?: number }) {
  return (
    <label class="review-progress">
      <span>{t("review-working")}</span>
      <progress value={done} max={total} />
    </label>
  );
}

function Costliest({ judged, onOpen }: Props) {
  const { state, decisions } = judged;
  const worst = state.analysis.costliest.flatMap((each) => decisions.filter(({ number }) => number === each));
  return (
    <ol class="bare-list review-costliest">
      {worst.map((decision, place) => (
        <li key={decision.number} class="panel" data-number={decision.number}>
          <h3>
            <span class="review-rank">{place + 1}</span>
            {titleOf(decision)}
          </h3>
          <Verdict {...{ judged, decision }} onStudy={onOpen} />
        </li>
      ))}
    </ol>
  );
}

function Topics({ judged }: Pick<Props, "judged">) {
  const topics = Object.entries(judged.state.analysis.by_topic);
  const most = Math.max(...topics.map(([, cost]) => cost));
  if (topics.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("judged-topics")}</h2>
      <table class="review-table">
        <tbody>
          {topics.map(([topic, cost]) => (
            <tr key={topic}>
              <th scope="row">{name("topic", topic)}</th>
              <td class="review-bar">
                <i class="replay-bad" style={{ width: `${(100 * cost) / most}%` }} />
              </td>
              <td>−{points(cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("review-topics-about")}</p>
    </section>
  );
}

function EveryDecision({ judged: { decisions, seat, unfolded, unfold }, onOpen }: Props) {
  function round(number: number) {
    const own = decisions.filter((each) => each.round === number);
    const cost = own.reduce((sum, each) => sum + each.cost, 0);
    const [open, others] = [unfolded.includes(number), unfolded.filter((each) => each !== number)];
    return (
      <details
        key={number}
        open={open}
        onToggle={({ currentTarget }) =>
          currentTarget.open !== open && unfold(open ? others : [...others, number])
        }
      >
        <summary>
          {t("table-round-short", { round: number })}
          <span class="review-badges">
            {own.some(({ hinted }) => hinted) && <span class="badge">{t("review-hinted")}</span>}
            {cost > 0 && <span class="replay-bad">−{points(cost)}</span>}
          </span>
        </summary>
        <ul class="bare-list">
          {(open ? own : []).map((decision) => (
            <li key={decision.number}>
              <button type="button" data-number={decision.number} onClick={() => onOpen(decision)}>
                <small>{occasionOf(decision.view)}</small>
                <Grade {...decision} />
                <Answer moves={decision.played} seat={seat} />
                <Glyph name="right" />
              </button>
            </li>
          ))}
        </ul>
      </details>
    );
  }
  return (
    <section class="panel review-every">
      <h2>{t("review-every")}</h2>
      {[...new Set(decisions.map((each) => each.round))].map(round)}
    </section>
  );
}

function summaryOf({ state, decisions, names, seat }: Judged): string {
  const count = decisions.filter(({ forced }) => !forced).length;
  const mistakes = decisions.filter(({ cost }) => cost > 0).length;
  if (mistakes > 0) return t("review-summary", { count, mistakes, cost: points(state.analysis.cost) });
  if (state.status !== "done") return t("review-none-yet");
  return count > 0 ? t("review-flawless", { count }) : t("review-nothing", { name: names[seat] });
}

type Asked = ReturnType<typeof useJudged> & { onStudy: Props["onOpen"] };

export function Decisions({ judged, error, setback, retry, onStudy }: Asked) {
  const [opened, open] = useState<number | null>(null);
  const decision = judged?.decisions.find(({ number }) => number === opened);
  const onOpen = ({ number }: Decision) => open(number);
  const { state } = judged ?? {};
  return (
    <div class="stack review" data-review={state?.status}>
      <header class="review-heading">
        <h2>{t("judged-costliest")}</h2>
        {judged && <p>{summaryOf(judged)}</p>}
        {state?.status !== "done" && !error && <Progress {...state?.analysis} />}
      </header>
      <ErrorNotice error={error ?? setback} />
      {!!error && <Button onClick={retry}>{t("table-retry")}</Button>}
      {!!state?.skipped && <Notice kind="warning">{t("review-skipped")}</Notice>}
      {judged && (
        <>
          <Costliest judged={judged} onOpen={onStudy} />
          <p class="hint">{t("review-about")}</p>
          <ChanceChart {...{ judged, onOpen }} />
          <div class="replay-review">
            <FinalGap judged={judged} />
            <div class="stack">
              <Topics judged={judged} />
              {judged.decisions.length > 0 && <EveryDecision {...{ judged, onOpen }} />}
            </div>
          </div>
        </>
      )}
      {judged && decision && (
        <Dialog title={titleOf(decision)} onClose={() => open(null)}>
          <Verdict {...{ judged, decision, onStudy }} />
        </Dialog>
      )}
    </div>
  );
}
