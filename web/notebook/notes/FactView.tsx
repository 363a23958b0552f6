import { type ComponentChildren, Fragment } from "preact";
import { type Fact, ingredientsOf, type Note, reactionOf, shorter } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  Aspect,
  aspectsOf,
  capital,
  Glyph,
  GolemReaction,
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

interface Outcome {
  denied?: boolean;
  solar?: boolean;
  reaction?: string;
  spoken: string[];
  /** Stands between the ingredients and the pictures. */
  sign: string;
  pictures: ComponentChildren;
}

function outcome(fact: Fact): Outcome {
  switch (fact.fact) {
    case "makes": {
      const { denied, named } = shorter(fact.potions, POTIONS);
      const spoken = named.map((id) => name("potion", id, denied ? "gen" : "acc"));
      const pictures = named.map((id) => <Potion key={id} id={id} size={30} />);
      return { denied, spoken, sign: denied ? "≠" : "=", pictures };
    }
    case "is": {
      const { denied, named } = shorter(fact.alchemicals, ALCHEMICALS);
      const spoken = named.map((id) => [...id.replaceAll("-", "−")].join("\u202f"));
      const pictures = named.map((id) => <Alchemical key={id} id={id} size={30} />);
      return { denied, spoken, sign: denied ? "≠" : "=", pictures };
    }
    case "has": {
      const pictures = fact.aspects.map((id) => <Aspect key={id} id={id} size={24} />);
      return { spoken: fact.aspects.map((id) => name("aspect", id)), sign: ":", pictures };
    }
    case "shines":
      return {
        solar: fact.solar,
        spoken: [],
        sign: ":",
        pictures: <Glyph name={fact.solar ? "sun" : "moon"} />,
      };
    case "golem_test": {
      const reaction = reactionOf(fact);
      return { reaction, spoken: [], sign: ":", pictures: <GolemReaction answer={reaction} size={30} /> };
    }
    case "animation": {
      const pictures = (
        <>
          <GolemReaction answer="nothing" size={30} />
          <Glyph name={fact.success ? "check" : "close"} />
        </>
      );
      return { denied: !fact.success, spoken: [], sign: ":", pictures };
    }
  }
}

export function spokenFact(fact: Fact): string {
  const [first, second] = ingredientsOf(fact);
  const { denied = false, solar, reaction, spoken } = outcome(fact);
  return capital(
    t(`notebook-fact-${fact.fact}`, { first, second, denied, solar, reaction, what: list(spoken, "or") }),
  );
}

export function pairName([first, second]: readonly string[]): string {
  return capital(t("notebook-pair", { first, second }));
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

/** A note in pictures, and in words beneath them. */
export function NoteView({ note: { fact, assumed, weighted, comment } }: { note: Note }) {
  const { sign, pictures } = outcome(fact);
  return (
    <span class="nb-note">
      <span class="nb-pieces nb-note-pictures" aria-hidden="true">
        <Cards ids={ingredientsOf(fact)} />
        {sign}
        {pictures}
      </span>
      <span class="hint">
        {assumed && <span class="badge">{t("notebook-assumption")}</span>} {spokenFact(fact)}
        {weighted && ` (${t("notebook-weighted")})`}
        {comment && <q>{comment}</q>}
      </span>
    </span>
  );
}
