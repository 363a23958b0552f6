import { factsOf, ingredientsOf, type Notebook, reactionOf } from "../../notes";
import { capital, Glyph, GolemReaction, INGREDIENTS, Ingredient, name, PieceButton, t } from "../../shared";
import type { Subject } from "../notes/subject";
import { Pending } from "../notes/warnings";
import { Animators } from "./Animators";
import { Triggers } from "./Triggers";
import { useExpansion } from "./useExpansion";
import "./expansion.css";

interface Props {
  notebook: Notebook;
  isWeighted?: boolean;
  onAdd: (subject: Subject) => void;
}

/** The tests, what the ears and the chest can still react to, and which pair may animate the golem. */
export function GolemSheet({ notebook, isWeighted, onAdd }: Props) {
  const { value: help, deduces, notes, ...answer } = useExpansion(notebook);
  const facts = factsOf(notebook.lines);
  const assuming = JSON.stringify(help?.candidates) !== JSON.stringify(help?.without_assumptions);

  function tested(id: (typeof INGREDIENTS)[number]) {
    const about = facts.filter((fact) => ingredientsOf(fact).includes(id)).reverse();
    const test = about.find((fact) => fact.fact === "golem_test");
    const light = about.find((fact) => fact.fact === "shines");
    const said = [
      capital(name("ingredient", id)),
      test ? t(`notebook-answer-${reactionOf(test)}`) : t("golem-untested"),
      light && t(`notebook-answer-${light.solar ? "solar" : "lunar"}`),
    ];
    return (
      <PieceButton
        key={id}
        data-test={id}
        aria-label={said.filter(Boolean).join(". ")}
        title={said[0]}
        onClick={() => onAdd({ kind: "golem", cards: [id] })}
      >
        <Ingredient id={id} size={34} silent />
        <span class="nb-pieces">
          {test ? <GolemReaction answer={reactionOf(test)} size={28} /> : <Glyph name="plus" size={20} />}
          {light && <Glyph name={light.solar ? "sun" : "moon"} size={18} />}
        </span>
      </PieceButton>
    );
  }

  return (
    <div class="stack nb-golem">
      <section>
        <h2 class="field-label">{t("golem-tests")}</h2>
        <p class="hint">{t("golem-tests-hint")}</p>
        <div class="nb-picker nb-tests">{INGREDIENTS.map(tested)}</div>
      </section>
      {!deduces && <p class="hint">{t("golem-level-hint")}</p>}
      {deduces && !help && <Pending {...answer} />}
      {help?.candidates && <Triggers help={help} notes={notes} isWeighted={isWeighted} />}
      {assuming && <p class="hint">{t("notebook-sheet-hint-striped")}</p>}
      {help?.odds && isWeighted && <p class="hint nb-weighted">{t("notebook-sheet-hint-weighted")}</p>}
      {(help || !deduces) && (
        <Animators
          help={help}
          notes={notes}
          facts={facts}
          isWeighted={isWeighted}
          onPair={(cards) => onAdd({ kind: "animate", cards })}
        />
      )}
    </div>
  );
}
