import laurels from "virtual:icon/laurel-crown";
import { useEffect, useState } from "preact/hooks";
import { about, useFigures } from "../rules";
import { botName, characterOf } from "../session";
import {
  Alchemical,
  Artifact,
  Button,
  capital,
  classes,
  Glyph,
  Icon,
  INGREDIENTS,
  Ingredient,
  list,
  name,
  prefersReducedMotion,
  Seal,
  SeatMarker,
  signed,
  t,
} from "../shared";
import { Purse } from "./Amounts";
import type { Bots } from "./board/PlayerBoard";
import { type Seen, theoryOf } from "./board/seen";
import { PlayerName } from "./PlayerName";
import { useSlowness } from "./play/pace";
import "./styles/revelation.css";

const TURN_MS = 1000;
// The total comes first, to be in sight on any screen.
const PARTS = ["total", "reputation", "artifacts", "grants", "gold", "seals"] as const;

function Truth({ view, names, ingredient, shown }: Seen & { ingredient: string; shown: boolean }) {
  const theory = theoryOf(view, ingredient);
  const truth = view.solution?.[ingredient] ?? "";
  const right = theory?.alchemical === truth;
  return (
    <li class={classes("truth", shown && theory && (right ? "truth-right" : "truth-wrong"))}>
      <span class="truth-pair">
        <Ingredient id={ingredient} size={44} />
        {shown ? <Alchemical id={truth} size={50} class="truth-alchemical" /> : <span class="book-blank" />}
      </span>
      <span class="truth-verdict">
        {!theory && t("table-unpublished")}
        {theory && shown && <Glyph name={right ? "check" : "close"} size={16} />}
        {theory && t(!shown ? "table-claimed" : right ? "table-theory-right" : "table-theory-wrong")}
        {theory && !(shown && right) && <Alchemical id={theory.alchemical} size={24} />}
      </span>
      <span class="truth-seals">
        {theory?.seals.map(({ seat, kind }) => {
          const scored = view.revelation?.scores[seat]?.by_seal.find(
            (each) => each.ingredient === ingredient,
          );
          return (
            <span key={seat}>
              <Seal seat={seat} owner={names[seat]} kind={shown ? kind : null} size={32} />
              <b>{shown && signed(scored?.points ?? 0)}</b>
            </span>
          );
        })}
      </span>
    </li>
  );
}

function ranking({ revelation }: Seen["view"]) {
  return (revelation?.scores ?? [])
    .map((score, seat) => ({ score, seat, won: revelation?.winners.includes(seat) }))
    .sort((a, b) => b.score.total - a.score.total || b.score.gold_left - a.score.gold_left);
}

function Scores({ view, names, bots }: Seen & Bots) {
  const { set_aside = [] } = view.revelation ?? {};
  const ranked = ranking(view);
  const tied = ranked[0]?.score.total === ranked[1]?.score.total;
  return (
    <>
      <table class="scores">
        <caption class="visually-hidden">{t("table-scores")}</caption>
        <thead>
          <tr>
            <td />
            {ranked.map(({ seat, won }) => (
              <th key={seat} scope="col" class={classes(won && "scores-won")}>
                <SeatMarker seat={seat} size={24} silent />
                <PlayerName names={names} seat={seat} />
                {bots?.[seat]?.bot && <small>{botName(bots[seat].bot)}</small>}
                {characterOf(bots?.[seat]) && <small>{characterOf(bots?.[seat])?.name}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PARTS.map((part) => (
            <tr key={part} class={`scores-${part}`}>
              <th scope="row">{t(`table-score-${part}`)}</th>
              {ranked.map(({ seat, score, won }) => (
                <td key={seat} class={classes(won && "scores-won")}>
                  {signed(score[part]).replace("+", "")}
                  {part === "artifacts" && (
                    <small>
                      {score.by_artifact.map(({ artifact, points }) => (
                        <span key={artifact} title={capital(name("artifact", artifact))}>
                          <Artifact id={artifact} size={18} /> {points}
                        </span>
                      ))}
                      {set_aside[seat]?.map((card, nth) => (
                        <Ingredient key={nth} id={card} size={18} />
                      ))}
                    </small>
                  )}
                  {part === "gold" && <Purse player={view.players[seat]} />}
                  {part === "total" && tied && (
                    <small>{t("table-gold-left", { count: score.gold_left })}</small>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{about("final-gold")}</p>
    </>
  );
}

/** The end: one ingredient after another shows its alchemical and turns its seals over, then the scores. */
export function Revelation({ view, names, bots }: Seen & Bots) {
  const slowness = useSlowness();
  const [turned, setTurned] = useState(
    slowness === 0 || prefersReducedMotion() ? Number.POSITIVE_INFINITY : 0,
  );
  const done = turned > INGREDIENTS.length;
  useEffect(() => {
    if (done) return;
    const timer = setTimeout(() => setTurned(turned + 1), TURN_MS * slowness);
    return () => clearTimeout(timer);
  }, [turned]);
  const winners = view.revelation?.winners;
  if (!useFigures() || !winners) return null;
  const who = { count: winners.length, names: list(winners.map((seat) => names[seat] ?? "")) };
  return (
    <section class="revelation" data-area="revelation" aria-label={t("table-revelation")}>
      <div class="revelation-head">
        {done && <Icon path={laurels} size={40} />}
        <h2>{done ? t("table-winners", who) : t("table-revelation")}</h2>
        {!done && (
          <Button kind="quiet" glyph="last" onClick={() => setTurned(Number.POSITIVE_INFINITY)}>
            {t("table-skip")}
          </Button>
        )}
      </div>
      {done && <Scores {...{ view, names, bots }} />}
      <ul class="truths bare-list">
        {INGREDIENTS.map((ingredient, place) => (
          <Truth key={ingredient} {...{ view, names, ingredient }} shown={place < turned} />
        ))}
      </ul>
    </section>
  );
}
