import random
from itertools import combinations

import pytest

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS
from alchemists.deduction import Grade, Notebook, Worlds, smallest
from alchemists.deduction.reasoning import reason
from alchemists.deduction.steps import grade_of, walk
from alchemists.deduction.worlds import cell_masks
from alchemists.errors import Problem
from tests.deduction.notebooks import excluded_cells, random_facts

RULES = {
    *("shared", "shared_any", "aspect", "solar", "lunar", "named", "denied"),
    *("taken", "only_place", "neutral", "sizes", "partner", "misfit", "group", "only_places", "used"),
    *("suppose", "cases", "case", "nothing_left", "nobody_left", "refuted"),
}


def worlds_with(cells):
    mask = 0
    for ingredient, alchemical in cells:
        mask |= cell_masks()[ingredient][alchemical.position]
    return mask


def check(steps, facts, crossed=()):
    """Checks each step by itself against all worlds, from only the facts and crosses that it cites.

    Gives what is crossed out in the end, or None if the steps end in nonsense.
    """
    crossed, refuted = set(crossed), None
    for step in steps:
        assert set(step.facts) <= set(facts)
        assert set(step.uses) <= crossed
        allowed = Worlds.of(step.facts).mask & ~worlds_with(step.uses)
        if step.rule == "suppose":
            refuted = check_supposition(step, facts, crossed)
        elif step.rule == "cases":
            tried = [check_supposition(case, facts, crossed) for case in step.steps]
            assert not allowed & ~worlds_with(tried)
            return None
        elif step.rule in ("nothing_left", "nobody_left"):
            assert not allowed
            return None
        else:
            assert step.cells
            assert (
                step.cells == (refuted,) if step.rule == "refuted" else not allowed & worlds_with(step.cells)
            )
            crossed |= set(step.cells)
    return crossed


def check_supposition(step, facts, crossed):
    ingredient, supposed = step.params["ingredient"], step.params["alchemical"]
    others = {(ingredient, each) for each in ALCHEMICALS if each is not supposed}
    assert check(step.steps, facts, crossed | others) is None
    return ingredient, supposed


def test_every_step_is_sound_in_thousands_of_notebooks():
    rng, samples = random.Random(3), {}
    for style in ["game", "mixed", "vague"] * 800 + ["denials"] * 15:
        notebook = Notebook(random_facts(rng, style))
        direct = reason(notebook.facts, Grade.DIRECT).candidates
        excluded = excluded_cells(notebook)
        # Most exclusions are direct, so the others get a draw of their own.
        subtle = [cell for cell in excluded if cell[1] in direct[cell[0]]]
        for cell in [rng.choice(cells) for cells in (excluded, subtle, subtle) if cells]:
            explanation = notebook.explain(*cell)
            assert cell in check(explanation.steps, [line.entry.fact for line in explanation.lines])
            samples |= {(step.rule, *sorted(step.params)): step for _, step in walk(explanation.steps)}
    assert {step.rule for step in samples.values()} == RULES
    for step in samples.values():
        assert step.text("en") != step.text("pl")
        # Fluent leaves a name in braces, or bare, where a parameter is missing.
        assert not any(
            trace in step.text(language) for language in ("en", "pl") for trace in ("{", "_", "why-")
        )


def test_the_facts_cited_are_as_few_as_can_be():
    rng = random.Random(4)
    for style in ["game", "mixed", "vague"] * 15:
        notebook = Notebook(random_facts(rng, style, 10))
        for cell in excluded_cells(notebook):
            explanation = notebook.explain(*cell)
            assert explanation.is_smallest
            fewer = combinations(notebook.facts, len(explanation.lines) - 1)
            assert all(Worlds.of(facts).mask & worlds_with([cell]) for facts in fewer)


def test_a_search_cut_short_says_so_and_cites_nothing_spare(monkeypatch):
    monkeypatch.setattr(smallest, "_EFFORT", 0)
    notebook = Notebook(random_facts(random.Random(1), "vague", 40))
    explained = {cell: notebook.explain(*cell) for cell in excluded_cells(notebook)}
    assert not all(explanation.is_smallest for explanation in explained.values())
    for cell, explanation in explained.items():
        facts = [line.entry.fact for line in explanation.lines]
        assert all(Worlds.of(rest).mask & worlds_with([cell]) for rest in combinations(facts, len(facts) - 1))


@pytest.mark.parametrize(
    ("notes", "cell", "rules"),
    [
        ("mushroom + toad = red+", ("toad", "---"), ["shared"]),
        ("fern + toad = neutral\nfern has red+", ("toad", "+++"), ["aspect", "neutral"]),
        ("fern is +++", ("toad", "+++"), ["named", "taken"]),
        ("fern + toad = red+\nfern has green+", ("toad", "++-"), ["aspect", "sizes"]),
        ("fern is +++ or ---\ntoad is +++ or ---", ("flower", "---"), ["named", "named", "group"]),
    ],
)
def test_the_reasoning_is_a_persons(notes, cell, rules):
    steps = Notebook.parse(notes).explain(*cell).steps
    assert [step.rule for step in steps if step.rule != "shared" or len(steps) == 1] == rules


def test_an_explanation_reads_in_both_languages():
    explanation = Notebook.parse("fern is solar\nmushroom + toad = red+").explain("toad", "---")
    assert [line.number for line in explanation.lines] == [2]
    assert explanation.text().startswith("The mushroom and the toad make healing, so both have a red plus.")
    assert explanation.text("pl").endswith("nie może być alchemonem z czerwonym minusem.")


def test_only_what_is_certain_is_explained():
    notebook = Notebook.parse("toad has red+\ntoad has green-\ntoad is lunar\nfern has blue+")
    assert notebook.explain("toad", "+-+") is None
    assert notebook.explain("fern") is None
    answer = notebook.explain("toad")
    assert [line.number for line in answer.lines] == [1, 2, 3]
    assert len(check(answer.steps, notebook.facts)) == 7
    with pytest.raises(Problem, match="contradict"):
        notebook.add("toad has red-").explain("toad", "+++")


def test_each_grade_finds_more_and_the_last_finds_all():
    rng, gains = random.Random(5), set()
    for style in ["game", "vague"] * 25:
        notebook, before = Notebook(random_facts(rng, style)), set()
        for grade in Grade:
            reasoning = reason(notebook.facts, grade)
            crossed = {(i, a) for i in INGREDIENTS for a in ALCHEMICALS if a not in reasoning.candidates[i]}
            assert check(reasoning.steps, notebook.facts) == crossed >= before
            assert grade_of(reasoning.steps) <= grade
            gains |= {grade} if crossed > before else set()
            before = crossed
        assert before == set(excluded_cells(notebook))
    assert gains == set(Grade)


def test_an_assumption_is_cited_only_where_the_facts_fall_short():
    notebook = Notebook.parse("suppose toad is ---\nfern + toad = neutral\nfern has red+")
    assert [line.number for line in notebook.explain("toad", "+++").lines] == [2, 3]
    assert [line.number for line in notebook.explain("toad", "-++").lines] == [1]
