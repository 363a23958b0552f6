import { t } from "../shared";
import { SeatChart } from "./SeatChart";
import type { Frame } from "./source";

export function ScoreChart({ frames, names }: { frames: readonly Frame[]; names: string[] }) {
  const values = frames.map((frame) => frame.scores);
  const [least, most] = [Math.min(0, ...values.flat()), Math.max(10, ...values.flat())];
  const tick = 10 * Math.ceil((most - least) / 90);
  const scale = { tick, low: Math.floor(least / tick) * tick, high: Math.ceil(most / tick) * tick };
  return (
    <section class="panel stack">
      <p class="hint">{t("replay-scores-about")}</p>
      <SeatChart
        {...{ frames, names, values, scale }}
        height={300}
        label={t("replay-chart")}
        format={String}
        stepped
      />
    </section>
  );
}
