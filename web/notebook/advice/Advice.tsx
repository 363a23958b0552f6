import { useState } from "preact/hooks";
import { capital, Notice, name, POTIONS, Potion, Segmented, Switch, t } from "../../shared";
import { decimal, type Odds, percent } from "../help";
import { Cards } from "../notes/FactView";
import { Doubts, Seals } from "./theories";
import "./advice.css";

interface Props {
  odds: Odds;
  hand: readonly string[];
  /** The potions that are wanted now, which come first. */
  wanted?: readonly string[];
  /** The way of debunking, if it is known. */
  variant?: string;
}

const TOPICS = ["mix", "sell", "publish", "debunk"];
const GUARANTEES = ["exact", "right_sign", "neutral"];
const AT_FIRST = 6;

function pairName([first, second]: readonly string[]): string {
  return capital(t("notebook-pair", { first, second }));
}

function Experiments({ experiments, worlds }: Pick<Odds, "experiments" | "worlds">) {
  const telling = experiments.filter((each) => each.bits > 0);
  if (telling.length === 0) return <p>{t("advice-nothing-to-learn")}</p>;
  const rows = telling.map(({ ingredients, bits, counts }) => {
    const chance = (id: string) => (counts[id] ?? 0) / worlds;
    const negative =
      POTIONS.reduce((sum, id) => sum + (id.endsWith("-") ? (counts[id] ?? 0) : 0), 0) / worlds;
    return (
      <li key={ingredients.join()} class="nb-tip">
        <div class="nb-tip-head">
          <span aria-hidden="true">
            <Cards ids={ingredients} />
          </span>
          <div>
            <strong>{pairName(ingredients)}</strong>
            <p class="hint">
              {t("advice-experiment", { bits: decimal(bits, 2), negative: percent(negative) })}
            </p>
          </div>
        </div>
        <div class="nb-figures">
          {POTIONS.map((id) => (
            <span key={id} class={chance(id) ? undefined : "nb-figure-none"}>
              <Potion id={id} size={26} />
              {percent(chance(id))}
            </span>
          ))}
        </div>
      </li>
    );
  });
  return (
    <>
      <p class="hint">{t("advice-experiments-hint")}</p>
      <ol class="bare-list">{rows.slice(0, AT_FIRST)}</ol>
      {rows.length > AT_FIRST && (
        <details>
          <summary>{t("advice-more-experiments", { count: rows.length - AT_FIRST })}</summary>
          <ol class="bare-list">{rows.slice(AT_FIRST)}</ol>
        </details>
      )}
    </>
  );
}

function Recipes({ recipes, wanted = [] }: { recipes: Odds["hand_recipes"]; wanted?: readonly string[] }) {
  const isWanted = (potion: string) => Number(wanted.includes(potion));
  return (
    <>
      <p class="hint">{t("advice-recipes-hint")}</p>
      <ul class="bare-list">
        {[...recipes]
          .sort((a, b) => isWanted(b.potion) - isWanted(a.potion))
          .map(({ potion, ingredients, guarantees }) => (
            <li key={potion} class="nb-tip">
              <div class="nb-tip-head">
                <Potion id={potion} silent />
                <div>
                  <strong>{capital(name("potion", potion))}</strong>{" "}
                  {wanted.includes(potion) && <span class="badge">{t("advice-wanted")}</span>}
                  <p class="hint">{pairName(ingredients)}</p>
                </div>
                <span aria-hidden="true">
                  <Cards ids={ingredients} />
                </span>
              </div>
              <div class="nb-figures">
                {GUARANTEES.map((quality) => (
                  <span key={quality}>
                    <span class="hint">{name("quality", quality)}</span>
                    {percent(guarantees[quality] ?? 0)}
                  </span>
                ))}
              </div>
            </li>
          ))}
      </ul>
    </>
  );
}

export function Advice({ odds, hand, wanted, variant }: Props) {
  const [topic, setTopic] = useState("mix");
  const [limit, setLimit] = useState(true);
  const canMix = new Set(hand).size > 1;
  const limited = limit && canMix;
  const held = (ingredients: readonly string[]) => !limited || ingredients.every((id) => hand.includes(id));
  return (
    <div class="stack nb-advice">
      <Segmented
        label={t("advice-topics")}
        hideLabel
        options={TOPICS.map((value) => ({ value, label: t(`advice-topic-${value}`) }))}
        value={topic}
        onChange={setTopic}
      />
      {odds.is_assuming && <Notice kind="warning">{t("advice-assuming")}</Notice>}
      {(topic === "mix" || topic === "sell") && canMix && (
        <Switch label={t("advice-only-hand")} checked={limit} onChange={setLimit} />
      )}
      {topic === "mix" && (
        <Experiments
          worlds={odds.worlds}
          experiments={odds.experiments.filter((each) => held(each.ingredients))}
        />
      )}
      {topic === "sell" && (
        <Recipes recipes={limited ? odds.hand_recipes : odds.advice.recipes} wanted={wanted} />
      )}
      {topic === "publish" && (
        <Seals seals={odds.advice.seals} published={odds.advice.doubts.map((each) => each.ingredient)} />
      )}
      {topic === "debunk" && <Doubts doubts={odds.advice.doubts} variant={variant} />}
    </div>
  );
}
