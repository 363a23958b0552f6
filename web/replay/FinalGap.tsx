import { classes, name, SeatMarker, signed, t } from "../shared";
import type { Judged } from "./judged";

/** The final scores of the seat and of its best rival, by what brought the points. */
export function FinalGap({ judged: { state, seat, names } }: { judged: Judged }) {
  const { rival, lead, scores, parts } = state.analysis.gap;
  const most = Math.max(1, ...parts.map((part) => Math.abs(part.lead)));
  const look = (amount: number) => classes(amount < 0 && "replay-bad", amount > 0 && "replay-good");
  const side = lead === 0 ? "level" : lead < 0 ? "behind" : "ahead";
  const figures = (each: readonly number[], difference: number) => (
    <>
      <td>{signed(each[seat] ?? 0).replace("+", "")}</td>
      <td>{signed(each[rival] ?? 0).replace("+", "")}</td>
      <td class={look(difference)}>{signed(difference)}</td>
    </>
  );
  return (
    <section class="panel stack review-gap">
      <h2>{t("judged-gap")}</h2>
      <p>{t(`review-gap-${side}`, { name: names[seat], rival: names[rival], count: Math.abs(lead) })}</p>
      <table class="review-table">
        <thead>
          <tr>
            <td colSpan={2} />
            {[seat, rival].map((each) => (
              <th key={each} scope="col" title={names[each]}>
                <SeatMarker seat={each} size={22} silent />
                <span class="visually-hidden">{names[each]}</span>
              </th>
            ))}
            <th scope="col">
              <span class="visually-hidden">{t("review-difference")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => (
            <tr key={part.source}>
              <th scope="row">{name("source", part.source)}</th>
              <td class="review-bar review-both-ways">
                <i class={look(part.lead)} style={{ width: `${(50 * Math.abs(part.lead)) / most}%` }} />
              </td>
              {figures(part.points, part.lead)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t("judged-total")}
            </th>
            {figures(scores, lead)}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
