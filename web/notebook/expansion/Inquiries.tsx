import { useState } from "preact/hooks";
import type { Schemas } from "../../api";
import type { Notebook } from "../../notes";
import { capital, name, Potion, Segmented, t } from "../../shared";
import { Ranked } from "../advice/Ranked";
import { decimal, percent } from "../help";
import { AnswerPicture } from "../notes/Answers";
import { Cards, pairName } from "../notes/FactView";
import { Pending } from "../notes/warnings";
import { useExpansion } from "./useExpansion";

const GOALS = ["ingredients", "golem"];

function Inquiry({ kind, ingredients, bits, chances, goal }: Schemas["Inquiry"] & { goal: string }) {
  return (
    <li class="nb-tip" data-inquiry={kind}>
      <div class="nb-tip-head">
        <span aria-hidden="true">
          <Cards ids={ingredients} />
        </span>
        <div>
          <strong>
            {kind === "mix" ? pairName(ingredients) : capital(name("ingredient", ingredients[0] ?? ""))}
          </strong>
          <p class="hint">
            {t(`golem-trial-${kind}`)} · {t("golem-trial-bits", { bits: decimal(bits[goal] ?? 0, 2) })}
          </p>
        </div>
      </div>
      <div class="nb-figures">
        {Object.entries(chances).map(([outcome, chance]) => (
          <span key={outcome} class={chance ? undefined : "nb-figure-none"}>
            {kind === "mix" ? (
              <Potion id={outcome} size={26} />
            ) : (
              <span class="nb-pieces nb-answer" role="img" aria-label={t(`notebook-answer-${outcome}`)}>
                <AnswerPicture answer={outcome} />
              </span>
            )}
            {percent(chance)}
          </span>
        ))}
      </div>
    </li>
  );
}

interface Props {
  notebook: Notebook;
  /** Whether these cards are at hand. */
  isHeld: (ingredients: readonly string[]) => boolean;
}

/** Mixes, golem tests and library books, by how much they teach of the ingredients or of the golem. */
export function Inquiries({ notebook, isHeld }: Props) {
  const [goal, setGoal] = useState("ingredients");
  const answer = useExpansion(notebook);
  const all = answer.value?.odds?.trials;
  const rows = (all ?? [])
    .filter(({ kind, ingredients, bits }) => bits[goal] && (kind === "library" || isHeld(ingredients)))
    .sort((a, b) => (b.bits[goal] ?? 0) - (a.bits[goal] ?? 0))
    .map((each) => <Inquiry key={`${each.kind} ${each.ingredients}`} {...each} goal={goal} />);
  return (
    <>
      <Segmented
        label={t("golem-goal")}
        options={GOALS.map((value) => ({ value, label: t(`golem-goal-${value}`) }))}
        value={goal}
        onChange={setGoal}
      />
      {!all && <Pending {...answer} />}
      {all && (
        <p class="hint">{rows.length ? t("golem-trials-hint") : t("golem-nothing-to-learn", { goal })}</p>
      )}
      <Ranked rows={rows} more={(count) => t("golem-more-trials", { count })} />
    </>
  );
}
