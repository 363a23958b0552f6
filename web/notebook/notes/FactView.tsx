import { Fragment } from "preact";
import { type Fact, type Note, shorter } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  Aspect,
  aspectsOf,
  capital,
  Glyph,
  Ingredient,
  list,
  name,
  POTIONS,
  Potion,
  t,
} from "../../shared";
import "./notes.css";

export function spokenAlchemical(id: string): string {
  return aspectsOf(id)
    .map((aspect) => t("piece-sized-aspect", { ...aspect }))
    .join(", ");
}

function outcome(fact: Fact) {
  if (fact.kind === "mix") return shorter(fact.potions, POTIONS);
  if (fact.kind === "is") return shorter(fact.alchemicals, ALCHEMICALS);
  return { denied: false, named: fact.kind === "has" ? fact.aspects : [] };
}

export function spokenFact(fact: Fact): string {
  const [first, second] = fact.ingredients;
  const { denied, named } = outcome(fact);
  const names = named.map((id) => {
    if (fact.kind === "mix") return name("potion", id, denied ? "gen" : "acc");
    return fact.kind === "has" ? name("aspect", id) : [...id.replaceAll("-", "−")].join("\u202f");
  });
  const solar = fact.kind === "light" && fact.solar;
  return capital(t(`notebook-fact-${fact.kind}`, { first, second, denied, solar, what: list(names, "or") }));
}

/** Ingredients as pictures, with a plus between them. */
export function Cards({ ids, size = 30 }: { ids: readonly string[]; size?: number }) {
  return (
    <span class="nb-pieces">
      {ids.map((id, place) => (
        <Fragment key={id}>
          {place > 0 && <span aria-hidden="true">+</span>}
          <Ingredient id={id} size={size} />
        </Fragment>
      ))}
    </span>
  );
}

const PICTURES = { mix: Potion, has: Aspect, is: Alchemical, light: Aspect };

/** A note in pictures, and in words beneath them. */
export function NoteView({ note: { fact, assumed, comment } }: { note: Note }) {
  const { denied, named } = outcome(fact);
  const Picture = PICTURES[fact.kind];
  return (
    <span class="nb-note">
      <span class="nb-pieces nb-note-pictures" aria-hidden="true">
        <Cards ids={fact.ingredients} />
        {denied ? "≠" : fact.kind === "mix" || fact.kind === "is" ? "=" : ":"}
        {named.map((id) => (
          <Picture key={id} id={id} size={fact.kind === "has" ? 24 : 30} />
        ))}
        {fact.kind === "light" && <Glyph name={fact.solar ? "sun" : "moon"} />}
      </span>
      <span class="hint">
        {assumed && <span class="badge">{t("notebook-assumption")}</span>} {spokenFact(fact)}
        {comment && <q>{comment}</q>}
      </span>
    </span>
  );
}
