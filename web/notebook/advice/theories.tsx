import type { ComponentChildren } from "preact";
import { Alchemical, capital, Ingredient, name, Seal, t } from "../../shared";
import { decimal, type Odds, percent } from "../help";

type Advice = Odds["advice"];

export function Theory(props: {
  ingredient: string;
  alchemical: string;
  published?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class="nb-tip-head">
      <span class="nb-pieces">
        <Ingredient id={props.ingredient} size={34} silent />
        <Alchemical id={props.alchemical} size={38} />
      </span>
      <div>
        <strong>{capital(name("ingredient", props.ingredient))}</strong>{" "}
        {props.published && <span class="badge">{t("advice-published")}</span>}
        {props.children}
      </div>
    </div>
  );
}

export function Seals({ seals, published }: { seals: Advice["seals"]; published: readonly string[] }) {
  return (
    <>
      <p class="hint">{t("advice-seals-hint")}</p>
      <ul class="bare-list">
        {seals.map(({ ingredient, alchemical, chance, points, safe }) => (
          <li key={ingredient} class="nb-tip">
            <Theory
              ingredient={ingredient}
              alchemical={alchemical}
              published={published.includes(ingredient)}
            >
              <p class={safe.length ? "nb-good" : "hint"}>
                {t("advice-seal", { seal: safe[0] ?? "none", chance: percent(chance) })}
              </p>
            </Theory>
            <div class="nb-figures">
              {Object.entries(points).map(([kind, expected]) => (
                <span key={kind}>
                  <Seal seat={2} kind={kind} size={28} />
                  {decimal(expected, 1, true)}
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function verdict(wrong: number): string {
  if (wrong === 0 || wrong === 1) return wrong ? "wrong" : "right";
  return wrong > 0.5 ? "likely" : "possibly";
}

export function Doubts({ doubts, variant }: { doubts: Advice["doubts"]; variant?: string }) {
  if (doubts.length === 0) return <p>{t("advice-no-theories")}</p>;
  return (
    <ul class="bare-list">
      {doubts.map(({ ingredient, alchemical, wrong, color, color_chance, demonstration }) => (
        <li key={ingredient} class="nb-tip">
          <Theory ingredient={ingredient} alchemical={alchemical}>
            <p class={wrong > 0.5 ? "nb-flag" : wrong ? "hint" : "nb-good"}>
              {t("advice-doubt", { verdict: verdict(wrong), chance: percent(wrong) })}
            </p>
          </Theory>
          {color && variant !== "master" && (
            <p>
              {!variant && <strong>{t("advice-as-apprentice")} </strong>}
              {t("advice-apprentice", { color, chance: percent(color_chance) })}
            </p>
          )}
          {wrong > 0 && variant !== "apprentice" && (
            <p>
              {!variant && <strong>{t("advice-as-master")} </strong>}
              {demonstration
                ? t("advice-master", {
                    first: demonstration.ingredients[0],
                    second: demonstration.ingredients[1],
                    potion: demonstration.potion,
                    outcome: demonstration.fells === demonstration.succeeds ? "falls" : "success",
                    chance: percent(demonstration.succeeds),
                    fells: percent(demonstration.fells),
                  })
                : t("advice-no-demonstration")}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
