import { about, aboutSeal, useFigures } from "../rules";
import { capital, classes, Favor, Ingredient, IngredientCard, name, Seal, t } from "../shared";
import { Copies, Count } from "./Amounts";
import { Spot } from "./Spot";
import { type HandView, tally } from "./wire";
import "./styles/pieces.css";
import "./styles/hand.css";

const ONE_ROW = 7;

interface Props {
  hand: HandView;
  seat: number;
  /** One strip of tokens, where room is short. */
  compact?: boolean;
}

function Seals({ hand, seat, compact }: Props) {
  const seals = tally(hand.seals);
  if (!compact && seals.length + new Set(hand.favors).size <= ONE_ROW) {
    return seals.map(([kind, count]) => (
      <Spot key={kind} piece={`own-seal ${kind}`} title={capital(name("seal", kind))} text={aboutSeal(kind)}>
        <Seal seat={seat} kind={kind} size={34} />
        <Copies count={count} />
      </Spot>
    ));
  }
  const all = seals.map(([kind, count]) => (
    <span key={kind} class="amount">
      <Seal seat={seat} kind={kind} size={32} />×{count}
    </span>
  ));
  return (
    <Spot
      piece="own-seals"
      class="hand-seals"
      title={t("table-your-seals")}
      text={<span class="row">{all}</span>}
    >
      <Count of="seals" count={hand.seals.length} />
    </Spot>
  );
}

function Favors({ hand, compact }: Props) {
  const favors = tally(hand.favors);
  if (!compact || favors.length < 2 || favors.length + new Set(hand.ingredients).size < ONE_ROW) {
    return favors.map(([favor, count]) => (
      <Spot
        key={favor}
        piece={`own-favor ${favor}`}
        title={name("favor", favor)}
        text={about(`favor-${favor}`)}
      >
        <Favor id={favor} size={38} />
        <Copies count={count} />
      </Spot>
    ));
  }
  const all = favors.map(([favor, count]) => (
    <span key={favor}>
      <Favor id={favor} size={24} silent /> {name("favor", favor)} {count > 1 && `×${count}`}
    </span>
  ));
  return (
    <Spot piece="own-favors" title={t("table-your-favors")} text={<span class="note-lines">{all}</span>}>
      <Count of="favors" count={hand.favors.length} />
    </Spot>
  );
}

export function Hand(props: Props) {
  const { hand, compact } = props;
  if (!useFigures()) return null;
  const setAside = hand.set_aside.map((card, place) => <Ingredient key={place} id={card} size={26} />);
  const cards = tally(hand.ingredients);
  return (
    <section class={classes("hand", compact && "hand-compact")} data-area="hand" aria-label={t("table-hand")}>
      <div class="hand-cards">
        {cards.map(([card, count]) => (
          <Spot key={card} piece={`hand ${card}`} text={compact && capital(name("ingredient", card))}>
            {compact ? <Ingredient id={card} size={35} /> : <IngredientCard id={card} size={58} />}
            <Copies count={count} />
          </Spot>
        ))}
        {cards.length === 0 && <p class="hint">{t("table-no-ingredients")}</p>}
      </div>
      <div class="hand-others">
        <Favors {...props} />
        <Seals {...props} />
        {setAside.length > 0 && (
          <p class="row hint">
            {t("table-set-aside")} {setAside}
          </p>
        )}
      </div>
    </section>
  );
}
