// What several prompts are made of.
import type { ComponentChildren } from "preact";
import { CellGlance, MixGlance } from "../../notebook";
import { about } from "../../rules";
import {
  ALCHEMICALS,
  Alchemical,
  Cauldron,
  capital,
  classes,
  Favor,
  Ingredient,
  Notice,
  name,
  Potion,
  t,
} from "../../shared";
import { theoryOf } from "../board/seen";
import { Spot, whyNot } from "../Spot";
import { copies, type Option, times, type View } from "../wire";
import { type Asking, played } from "./asking";

/** One of the things to pick in a dialog. */
export function Field({
  label,
  class: look,
  half,
  children,
}: {
  label: string;
  class?: string;
  /** It can share a row in a wide panel. */
  half?: boolean;
  children: ComponentChildren;
}) {
  return (
    <fieldset class={classes("prompt-field", half && "prompt-half")}>
      <legend>{label}</legend>
      <div class={classes("prompt-pieces", look)}>{children}</div>
    </fieldset>
  );
}

export function PotionSpots({ kind, potions }: { kind: string; potions: readonly string[] }) {
  return potions.map((potion) => (
    <Spot key={potion} piece={`${kind} ${potion}`} text={capital(name("potion", potion))}>
      <Potion id={potion} size={38} />
    </Spot>
  ));
}

/** Ingredients, each with the alchemical of its theory if it has one. */
export function TheorySpots({ view, ingredients }: { view: View; ingredients: readonly string[] }) {
  return ingredients.map((ingredient) => {
    const theory = theoryOf(view, ingredient);
    return (
      <Spot key={ingredient} piece={`theory ${ingredient}`} text={capital(name("ingredient", ingredient))}>
        <Ingredient id={ingredient} size={34} />
        {theory && <Alchemical id={theory.alchemical} size={34} />}
      </Spot>
    );
  });
}

/** The alchemicals, each with what the notebook says of it for this ingredient. */
export function AlchemicalSpots({ ingredient }: { ingredient?: string }) {
  return ALCHEMICALS.map((each) => (
    <Spot key={each} piece={`alchemical ${each}`}>
      <Alchemical id={each} />
      {ingredient && <CellGlance ingredient={ingredient} alchemical={each} />}
    </Spot>
  ));
}

/** The two cards that are to go into the cauldron. */
export function Pot({ pair = [], size = 44 }: { pair?: string[]; size?: number }) {
  const slot = (card?: string) =>
    card ? (
      <Ingredient key={card} id={card} size={size} class="pot-card" />
    ) : (
      <span class="pot-empty">?</span>
    );
  return (
    <div class="pot" style={{ "--slot": `calc(${size} * var(--px))` }}>
      {slot(pair[0])}
      <Cauldron size={size * 1.3} silent />
      {slot(pair[1])}
      {pair.length === 2 && <MixGlance pair={pair} />}
    </div>
  );
}

export function FavorFace({ id }: { id: string }) {
  return (
    <>
      <Favor id={id} size={40} silent />
      <span>
        <strong>{name("favor", id)}</strong>
        <span>{about(`favor-${id}`)}</span>
      </span>
    </>
  );
}

interface ToggleProps {
  favor: string;
  held: number;
  played: number;
  onChange: (played: number) => void;
}

/** A switch for each copy of a favor that could be played along. */
export function FavorToggles({ favor, held, played, onChange }: ToggleProps) {
  return times(held, (nth) => (
    <label key={nth} class="prompt-favor" data-favor={favor}>
      <input type="checkbox" checked={nth < played} onChange={() => onChange(nth < played ? nth : nth + 1)} />
      <Favor id={favor} size={28} silent />
      <span>
        <b>{name("favor", favor)}:</b> {t(`table-along-${favor}`)}
      </span>
    </label>
  ));
}

export function Along({ ask, favor }: { ask: Asking; favor: string }) {
  const { favors } = ask.picks;
  return (
    <FavorToggles
      favor={favor}
      held={copies(ask.hand.favors, favor)}
      played={played(ask, favor)}
      onChange={(count) => ask.pick({ favors: { ...favors, [favor]: count } })}
    />
  );
}

/** Why the picks, taken together, are no legal move. */
export function Objection({ option }: { option?: Option }) {
  return option?.blocked ? <Notice kind="warning">{whyNot(option.blocked)}</Notice> : null;
}

export function Summary({ children }: { children: ComponentChildren }) {
  return (
    <div class="prompt-summary" aria-live="polite">
      {children}
    </div>
  );
}
