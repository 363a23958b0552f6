import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capital, classes, Notice, name, POTIONS, Potion, Segmented, Switch, t } from "../../shared";
import { decimal, type Odds, percent } from "../help";
import { Cards, pairName } from "../notes/FactView";
import { Ranked } from "./Ranked";
import { Doubts, Seals } from "./theories";
import "./advice.css";

interface Props {
  odds: Odds;
  hand: readonly string[];
  /** The potions that are wanted now, which come first. */
  wanted?: readonly string[];
  /** The way of debunking, if it is known. */
  variant?: string;
  exhibition: VNode;
  /** With The King's Golem, `inquiries` rank more than mixes, among the cards that are held. */
  expansion?: { inquiries: (isHeld: (cards: readonly string[]) => boolean) => VNode; encyclopedia: VNode };
}

const TOPICS = ["mix", "sell", "publish", "debunk", "exhibit"];
const GUARANTEES = ["exact", "right_sign", "neutral"];

const NEGATIVE = POTIONS.filter((id) => id.endsWith("-"));

/** Whether it is certain is told by the counts, which neither weights nor rounding can blur. */
function chanceOfAny(
  potions: string[],
  mix: Pick<Odds["experiments"][number], "counts" | "chances">,
  worlds: number,
) {
  const sum = (each: Record<string, number>) => potions.reduce((all, id) => all + (each[id] ?? 0), 0);
  const plain = sum(mix.counts) / worlds;
  return mix.chances && plain < 1 ? Math.min(sum(mix.chances), 1 - Number.EPSILON) : plain;
}

function Experiments({ experiments, worlds }: Pick<Odds, "experiments" | "worlds">) {
  const telling = experiments.filter((each) => each.bits > 0);
  if (telling.length === 0) return <p>{t("advice-nothing-to-learn")}</p>;
  const rows = telling.map(({ ingredients, bits, counts, chances }) => {
    const chance = (id: string) => chances?.[id] ?? (counts[id] ?? 0) / worlds;
    const negative = chanceOfAny(NEGATIVE, { counts, chances }, worlds);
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
      <Ranked rows={rows} more={(count) => t("advice-more-experiments", { count })} />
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

export function Advice({ odds, hand, wanted, variant, exhibition, expansion }: Props) {
  const [chosen, setTopic] = useState("mix");
  const topics = expansion ? ["inquire", ...TOPICS.slice(1), "encyclopedia"] : TOPICS;
  const topic = topics.includes(chosen) ? chosen : (topics[0] ?? "");
  const [limit, setLimit] = useState(true);
  const canMix = new Set(hand).size > 1;
  const limited = limit && canMix;
  const held = (ingredients: readonly string[]) => !limited || ingredients.every((id) => hand.includes(id));
  return (
    <div class={classes("stack nb-advice", expansion && "nb-advice-many")}>
      <Segmented
        label={t("advice-topics")}
        hideLabel
        options={topics.map((value) => ({ value, label: t(`advice-topic-${value}`) }))}
        value={topic}
        onChange={setTopic}
      />
      {odds.is_assuming && <Notice kind="warning">{t("advice-assuming")}</Notice>}
      {odds.is_weighted && <p class="hint nb-weighted">{t("advice-weighted")}</p>}
      {["mix", "inquire", "sell"].includes(topic) && canMix && (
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
      {topic === "exhibit" && exhibition}
      {topic === "inquire" && expansion?.inquiries(held)}
      {topic === "encyclopedia" && expansion?.encyclopedia}
    </div>
  );
}
