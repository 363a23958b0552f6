import type { Schemas } from "../../api";
import type { Notebook } from "../../notes";
import { Aspect, COLORS, classes, INGREDIENTS, Ingredient, t } from "../../shared";
import { Ranked } from "../advice/Ranked";
import { percent } from "../help";
import { Pending } from "../notes/warnings";
import { useExpansion } from "./useExpansion";

const ASPECTS = COLORS.flatMap((color) => ["+", "-"].map((sign) => ({ color, sign })));

function Article({ color, signs, hedge, chance }: Schemas["Article"]) {
  return (
    <li class="nb-tip" data-article={color}>
      <div class="nb-article">
        {Object.entries(signs).map(([ingredient, sign]) => (
          <span key={ingredient} class={classes("nb-pieces", ingredient === hedge && "nb-hedged")}>
            <Ingredient id={ingredient} size={32} />
            <Aspect id={color + sign} size={26} />
          </span>
        ))}
      </div>
      <p class={hedge ? "hint" : "nb-good"}>
        {hedge
          ? t("golem-article-hedged", { ingredient: hedge, chance: percent(chance) })
          : t("golem-article-certain")}
      </p>
    </li>
  );
}

/** The chance of each sign, and the articles that cannot lose. */
export function Encyclopedia({ notebook }: { notebook: Notebook }) {
  const answer = useExpansion(notebook);
  const found = answer.value?.odds?.encyclopedia;
  if (!found) return <Pending {...answer} />;

  function cell(ingredient: string, color: string, sign: string) {
    const chance = found?.signs[ingredient]?.[color]?.[sign] ?? 0;
    return (
      <td key={color + sign} data-deduced={chance === 1 ? "sure" : chance ? undefined : "out"}>
        {percent(chance)}
      </td>
    );
  }

  return (
    <>
      <p class="hint">{t("golem-signs-hint")}</p>
      <table class="nb-signs">
        <thead>
          <tr>
            <td />
            {ASPECTS.map(({ color, sign }) => (
              <th key={color + sign} scope="col">
                <Aspect id={color + sign} size={26} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {INGREDIENTS.map((ingredient) => (
            <tr key={ingredient}>
              <th scope="row">
                <Ingredient id={ingredient} size={28} />
              </th>
              {ASPECTS.map(({ color, sign }) => cell(ingredient, color, sign))}
            </tr>
          ))}
        </tbody>
      </table>
      <h2 class="field-label">{t("golem-articles")}</h2>
      <p class="hint">{t("golem-articles-hint")}</p>
      {found.articles.length === 0 && <p>{t("golem-no-articles")}</p>}
      <Ranked
        rows={found.articles.map((each) => (
          <Article key={`${each.color} ${Object.keys(each.signs)}`} {...each} />
        ))}
        more={(count) => t("golem-more-articles", { count })}
      />
    </>
  );
}
