import { type Schemas, useFetched } from "../../api";
import { Aspect, capital, name, Potion, Segmented, t } from "../../shared";
import { decimal, percent } from "../help";
import { Cards, pairName } from "../notes/FactView";
import { Pending } from "../notes/warnings";

export const MOST_EXHIBITS = 4;

interface Props {
  most: number;
  onMost: (most: number) => void;
  /** All else that the plan depends on. */
  question: string;
  ask: (signal: AbortSignal) => Promise<Schemas["Exhibition"]>;
}

function Plan({ exhibits, both_signs, reputation }: Schemas["Exhibition"]) {
  if (exhibits.length === 0) return <p>{t("advice-no-exhibits")}</p>;
  return (
    <>
      <strong>{t("advice-exhibit-expected", { reputation: decimal(reputation, 1, true) })}</strong>
      <ul class="bare-list">
        {exhibits.map(({ potion, ingredients, chance }) => (
          <li key={potion} class="nb-tip nb-tip-head" data-exhibit={potion}>
            <Potion id={potion} silent />
            <div>
              <strong>{capital(name("potion", potion))}</strong>
              <p class="hint">{pairName(ingredients)}</p>
            </div>
            <span aria-hidden="true">
              <Cards ids={ingredients} />
            </span>
            <strong class="nb-tip-chance">{percent(chance)}</strong>
          </li>
        ))}
        {Object.entries(both_signs).map(([color, chance]) => (
          <li key={color} class="nb-tip nb-tip-head">
            <span class="nb-pieces">
              <Aspect id={`${color}+`} size={19} silent />
              <Aspect id={`${color}-`} size={19} silent />
            </span>
            <div>{t("advice-both-signs", { color })}</div>
            <strong class="nb-tip-chance">{percent(chance)}</strong>
          </li>
        ))}
      </ul>
      <p class="hint">{t("advice-exhibit-hint")}</p>
    </>
  );
}

/** The best set of exhibits from the hand. */
export function Exhibits({ most, onMost, question, ask }: Props) {
  const answer = useFetched([question, most], ask);
  const counts = Array.from({ length: MOST_EXHIBITS }, (_, less) => ({ value: less + 1, label: less + 1 }));
  return (
    <>
      <Segmented label={t("advice-exhibits")} options={counts} value={most} onChange={onMost} />
      {answer.value ? <Plan {...answer.value} /> : <Pending {...answer} />}
    </>
  );
}
