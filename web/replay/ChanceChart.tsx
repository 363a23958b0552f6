import { language, name, t } from "../shared";
import type { Decision, Judged } from "./judged";
import { type Place, SeatChart } from "./SeatChart";
import { points, titleOf } from "./Verdict";

const SCALE = { low: 0, high: 100, tick: 25 };
const RADII = { good: 0, inaccuracy: 4.5, mistake: 6.5, blunder: 8.5 };

interface Props {
  judged: Judged;
  onOpen: (decision: Decision) => void;
}

/** Each player's chance of winning, with the seat's mistakes on its line. */
export function ChanceChart({ judged: { state, replay, names, seat, decisions }, onOpen }: Props) {
  const { frames } = replay;
  const { chart, costliest } = state.analysis;
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  const byStep = new Map(chart.map(({ step, chances }) => [step, chances.map((each) => 100 * each)]));
  const values = frames.map(({ step }) => byStep.get(step));

  function mark(decision: Decision, place: Place) {
    const at = frames.findIndex(({ step }, nth) => step >= decision.last_step && values[nth]);
    const chance = values[at]?.[seat];
    const rank = costliest.indexOf(decision.number) + 1;
    if (chance === undefined) return null;
    return (
      // biome-ignore lint/a11y: the list of every decision opens the same
      <g
        key={decision.number}
        class="review-mark"
        data-grade={decision.grade}
        data-number={decision.number}
        transform={`translate(${place(at, chance)})`}
        onClick={() => onOpen(decision)}
      >
        <title>{`${titleOf(decision)}: ${name("severity", decision.grade)} −${points(decision.cost)}`}</title>
        <circle r={16} class="review-reach" />
        <circle r={rank ? 11 : RADII[decision.grade]} />
        {rank > 0 && <text y={5}>{rank}</text>}
      </g>
    );
  }

  // The costliest lie on top.
  const mistakes = decisions.filter(({ cost }) => cost > 0).sort((a, b) => a.cost - b.cost);
  return (
    <section class="panel stack review-chances">
      <h2>{t("review-chances")}</h2>
      <p class="hint">{t("review-chances-about")}</p>
      <SeatChart
        {...{ frames, names, values }}
        scale={SCALE}
        height={240}
        label={t("review-chart")}
        format={(value) => percent.format(value / 100)}
        marks={(place) => mistakes.map((each) => mark(each, place))}
      />
    </section>
  );
}
