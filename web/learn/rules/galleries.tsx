// The pieces and cards, each with its picture.
import type { ComponentChildren } from "preact";
import { about, aboutSeal, figures } from "../../rules";
import {
  Adventurer,
  Artifact,
  Coin,
  capital,
  Favor,
  hasMessage,
  INGREDIENTS,
  Ingredient,
  name,
  POTIONS,
  Points,
  Potion,
  Seal,
  t,
} from "../../shared";
import { span } from "./tables";

interface EntryProps {
  kind: string;
  id: string;
  picture: ComponentChildren;
  /** Beside the name. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

function Entry({ kind, id, picture, extra, children }: EntryProps) {
  return (
    <li class="rules-entry" data-entry={id}>
      {picture}
      <div>
        <div class="row">
          <strong>{capital(name(kind, id))}</strong>
          {extra}
        </div>
        {children}
        {hasMessage(`rules-ruling-${id}`) && (
          <p class="rules-ruling">
            <b>{t("rules-card-rulings")}</b> {t(`rules-ruling-${id}`, figures().numbers)}
          </p>
        )}
      </div>
    </li>
  );
}

const Copies = ({ count }: { count: number }) => <span class="badge">× {count}</span>;

function Shelf({ kind, ids, Picture }: { kind: string; ids: readonly string[]; Picture: typeof Potion }) {
  return (
    <ul class="bare-list rules-shelf">
      {ids.map((id) => (
        <li key={id}>
          <Picture id={id} size={48} silent />
          {name(kind, id)}
        </li>
      ))}
    </ul>
  );
}

export const Ingredients = () => <Shelf kind="ingredient" ids={INGREDIENTS} Picture={Ingredient} />;
export const Potions = () => <Shelf kind="potion" ids={POTIONS} Picture={Potion} />;

export function Adventurers() {
  return (
    <ul class="bare-list rules-entries rules-small">
      {Object.entries(figures().adventurers).map(([id, potions]) => (
        <Entry key={id} kind="adventurer" id={id} picture={<Adventurer id={id} size={52} silent />}>
          {potions.map((potion) => (
            <Potion key={potion} id={potion} size={32} />
          ))}
        </Entry>
      ))}
    </ul>
  );
}

export function Seals() {
  return (
    <ul class="bare-list rules-entries">
      {Object.entries(figures().seals).map(([id, count]) => (
        <Entry
          key={id}
          kind="seal"
          id={id}
          picture={<Seal seat={0} kind={id} size={52} silent />}
          extra={<Copies count={count} />}
        >
          {aboutSeal(id)}
        </Entry>
      ))}
    </ul>
  );
}

export function Grants() {
  return (
    <>
      <ul class="bare-list rules-entries rules-small">
        {figures().stand_in_grants.map(({ ingredients, points }) => (
          <li key={ingredients.join()} class="rules-entry rules-grant">
            {ingredients.map((id) => (
              <Ingredient key={id} id={id} size={36} />
            ))}
            <Points amount={points} />
          </li>
        ))}
      </ul>
      <p class="hint">{about("stand-in")}</p>
    </>
  );
}

export function Favors() {
  const { favors, promos } = figures();
  const every = [favors, ...Object.values(promos).map((promo) => promo.favors)].flatMap(
    Object.entries<number>,
  );
  return (
    <ul class="bare-list rules-entries">
      {every.map(([id, count]) => (
        <Entry
          key={id}
          kind="favor"
          id={id}
          picture={<Favor id={id} size={52} silent />}
          extra={
            <>
              <Copies count={count} />
              {!(id in favors) && <span class="badge">{t("rules-promotional")}</span>}
            </>
          }
        >
          {about(`favor-${id}`)}
        </Entry>
      ))}
    </ul>
  );
}

function Level({ level }: { level: number }) {
  const { artifacts, level_on_sale } = figures();
  const rounds = Object.keys(level_on_sale)
    .filter((round) => level_on_sale[round] === level)
    .map(Number);
  const cards = Object.entries(artifacts).filter(([, card]) => card.level === level);
  return (
    <>
      <h3>
        {t("rules-level", {
          level,
          count: rounds.length,
          rounds: span(Math.min(...rounds), Math.max(...rounds)),
        })}
      </h3>
      <ul class="bare-list rules-entries">
        {cards.map(([id, { cost, points }]) => {
          const worth = (
            <>
              <Coin amount={cost} />
              {points !== null && <Points amount={points} />}
            </>
          );
          return (
            <Entry
              key={id}
              kind="artifact"
              id={id}
              picture={<Artifact id={id} size={52} silent />}
              extra={worth}
            >
              {about(`artifact-${id}`)}
            </Entry>
          );
        })}
      </ul>
    </>
  );
}

export function Artifacts() {
  const levels = new Set(Object.values(figures().level_on_sale));
  return (
    <>
      {[...levels].map((level) => (
        <Level key={level} level={level} />
      ))}
    </>
  );
}
