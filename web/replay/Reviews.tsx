import type { ComponentChildren } from "preact";
import { botName } from "../session";
import {
  ALCHEMICALS,
  Alchemical,
  Button,
  capital,
  ErrorNotice,
  Ingredient,
  Loading,
  language,
  name,
  Seal,
  t,
} from "../shared";
import { type Moment, type Review, type Source, useReviews } from "./source";

interface Props {
  review: Review;
  /** Opens the replay at a moment, from this player's eyes. */
  onShow: (moment: Moment) => void;
}

interface EntryProps {
  ingredient: string;
  alchemical: string;
  moment: Moment | null;
  /** The bot that made this move for the player. */
  standin?: string | null;
  onShow: Props["onShow"];
  children: ComponentChildren;
}

function Entry({ ingredient, alchemical, moment, standin, onShow, children }: EntryProps) {
  return (
    <li>
      <span class="replay-pairing">
        <Ingredient id={ingredient} silent />
        <Alchemical id={alchemical} />
      </span>
      <div>
        <strong>{capital(name("ingredient", ingredient))}</strong>
        {standin && <p class="replay-standin">{t("replay-by-standin", { bot: botName(standin) })}</p>}
        {children}
      </div>
      {moment && (
        <Button kind="quiet" glyph="eye" label={t("replay-show-moment")} onClick={() => onShow(moment)} />
      )}
    </li>
  );
}

function Alchemicals({ text, ids }: { text: string; ids: readonly string[] }) {
  return (
    <p class="replay-alchemicals">
      <span>{text}</span>
      {ids.map((id) => (
        <Alchemical key={id} id={id} size={28} />
      ))}
    </p>
  );
}

function absenceText({ bot, since, until }: Review["absences"][number]): string {
  const params = { bot: botName(bot), since: since.round };
  if (!until) return t("replay-absent-to-end", params);
  if (until.round === since.round) return t("replay-absent-within", params);
  return t("replay-absent", { ...params, until: until.round });
}

function aboutMarks({ auto_help, used_marks }: Review): string {
  if (auto_help) return t("replay-auto-help");
  if (!used_marks) return t("replay-no-marks");
  return auto_help === null ? t("replay-help-unknown") : "";
}

function Findings({ review, onShow }: Props) {
  const known = review.findings.filter((finding) => finding.knowable).length;
  return (
    <section class="panel replay-findings">
      <h2>{t("replay-findings")}</h2>
      <p class="hint">
        {t("replay-known", { known })} {aboutMarks(review)}
      </p>
      <ul class="bare-list replay-entries">
        {review.findings.map(({ knowable, left, marked, unmarked, since, slip, ...pairing }) => (
          <Entry key={pairing.ingredient} {...pairing} moment={knowable ?? since} onShow={onShow}>
            {knowable ? (
              <p>{t("replay-knowable", knowable)}</p>
            ) : left.length === ALCHEMICALS.length ? (
              <p class="hint">{t("replay-unknown")}</p>
            ) : (
              <Alchemicals text={t("replay-still-open")} ids={left} />
            )}
            {marked && !slip && <p class="replay-good">{t("replay-marked", marked)}</p>}
            {review.used_marks && since && <Alchemicals text={t("replay-unmarked", since)} ids={unmarked} />}
            {review.used_marks && slip && <p class="replay-bad">{t("replay-slip")}</p>}
          </Entry>
        ))}
      </ul>
    </section>
  );
}

function Guesses({ review, onShow }: Props) {
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  return (
    <section class="panel">
      <h2>{t("replay-guesses")}</h2>
      {review.guesses.length === 0 && <p class="hint">{t("replay-no-guesses")}</p>}
      <ul class="bare-list replay-entries">
        {review.guesses.map(({ at, seal, chance, right, ...pairing }) => (
          <Entry key={at.step} {...pairing} moment={at} onShow={onShow}>
            <p>
              <Seal seat={review.seat} kind={seal} size={26} silent />{" "}
              {t("replay-guess", { round: at.round, seal, chance: percent.format(chance) })}
            </p>
            <p class={right ? "replay-good" : "replay-bad"}>
              {t(right ? "replay-guess-right" : "replay-guess-wrong")}
            </p>
          </Entry>
        ))}
      </ul>
    </section>
  );
}

function Debunks({ review, onShow }: Props) {
  return (
    <section class="panel">
      <h2>{t("replay-debunks")}</h2>
      {review.debunks.length === 0 && <p class="hint">{t("replay-no-debunks")}</p>}
      <ul class="bare-list replay-entries">
        {review.debunks.map(({ at: moment, pair, potion, taken_later, ...pairing }) => (
          <Entry key={`${moment.step} ${pairing.ingredient}`} {...pairing} moment={moment} onShow={onShow}>
            <p>
              {pair
                ? t("replay-debunk-master", { round: moment.round, first: pair[0], second: pair[1], potion })
                : t("replay-debunk-apprentice", { round: moment.round, color: potion.slice(0, -1) })}
            </p>
            {taken_later && <p class="replay-good">{t("replay-debunk-later")}</p>}
          </Entry>
        ))}
      </ul>
    </section>
  );
}

/** What one player could have known, and what they did with it. */
export function Reviews({ source, seat, onShow }: { source: Source; seat: number; onShow: Props["onShow"] }) {
  const { value, error, setback } = useReviews(source);
  const review = value?.reviews[seat];
  if (!review) return error || setback ? <ErrorNotice error={error ?? setback} /> : <Loading />;
  return (
    <>
      {[...new Set(review.absences.map(absenceText))].map((text) => (
        <p key={text} class="replay-standin">
          {text}
        </p>
      ))}
      <div class="replay-review">
        <Findings review={review} onShow={onShow} />
        <div class="stack">
          <Guesses review={review} onShow={onShow} />
          <Debunks review={review} onShow={onShow} />
        </div>
      </div>
    </>
  );
}
