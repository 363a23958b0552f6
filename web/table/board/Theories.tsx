import clash from "virtual:icon/crossed-swords";
import { about, aboutSeal } from "../../rules";
import {
  Alchemical,
  capital,
  classes,
  Icon,
  INGREDIENTS,
  Ingredient,
  list,
  name,
  Seal,
  t,
} from "../../shared";
import { Spot } from "../Spot";
import { Volume } from "../scenery/Volume";
import { Arriving } from "./Arriving";
import { type Seen, theoryOf } from "./seen";

function Book({ view, names, ingredient }: Seen & { ingredient: string }) {
  const theory = theoryOf(view, ingredient);
  const rivals = view.conflicts.flatMap(([a, b]) => (a === ingredient ? [b] : b === ingredient ? [a] : []));
  const conflict = t("table-in-conflict", {
    others: list(rivals.map((other) => name("ingredient", other, "gen"))),
  });
  const text = (
    <span class="note-lines">
      {!theory && t("table-no-theory")}
      {theory?.seals.map(({ seat, kind }) => (
        <span key={seat}>
          <b>
            {t("table-seal-of", {
              name: names[seat],
              seal: kind ? name("seal", kind) : t("piece-seal-face-down"),
            })}
          </b>{" "}
          {aboutSeal(kind)}
        </span>
      ))}
      {rivals.length > 0 && (
        <span>
          <b>{conflict}</b> {about("conflict")}
        </span>
      )}
      {view.fallen
        .filter((fallen) => fallen.ingredient === ingredient)
        .map(({ alchemical, round, color }, nth) => (
          <span key={nth}>
            <Alchemical id={alchemical} size={28} /> {t("table-fell-earlier", { round, color })}
          </span>
        ))}
    </span>
  );
  return (
    <Spot
      piece={`theory ${ingredient}`}
      class={classes("book", theory && "book-written", rivals.length > 0 && "book-conflict")}
      title={capital(name("ingredient", ingredient))}
      text={text}
    >
      <span class="book-face">
        <Volume ingredient={ingredient} open={!!theory} />
        <Ingredient id={ingredient} class="book-subject" />
        {theory && <Alchemical id={theory.alchemical} class="book-claim" />}
        <span class="book-title" aria-hidden="true">
          {capital(name("ingredient", ingredient))}
        </span>
      </span>
      <span class="book-seals">
        {theory?.seals.map(({ seat, kind }) => (
          <Arriving key={seat} from={seat}>
            <Seal seat={seat} kind={kind} owner={names[seat]} size={24} />
          </Arriving>
        ))}
      </span>
      {rivals.length > 0 && (
        <span class="book-clash" role="img" aria-label={conflict}>
          <Icon path={clash} size={14} />
          {rivals.map((other) => (
            <Ingredient key={other} id={other} size={16} silent />
          ))}
        </span>
      )}
    </Spot>
  );
}

export function Theories(seen: Seen) {
  return (
    <div class="theories" data-area="theories">
      <h2 class="board-label">{t("table-theories")}</h2>
      {INGREDIENTS.map((ingredient) => (
        <div key={ingredient} class="shelf">
          <Book {...seen} ingredient={ingredient} />
        </div>
      ))}
    </div>
  );
}
