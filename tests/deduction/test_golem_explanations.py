import random
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_

import numpy as np
import pytest

from alchemists.alchemy import ALCHEMICALS, PAIRS, Animation
from alchemists.alchemy.golem import PARTS, TRIGGERS
from alchemists.deduction import Notebook
from alchemists.deduction.steps import walk
from tests.deduction import brute_force
from tests.deduction.notebooks import excluded_cells, golem_facts

RULES = {
    *("alike", "unlike", "animating", "trigger", "reaction", "colors", "failed", "no_trigger_left"),
    *("suppose_trigger", "cases_trigger", "case_trigger", "refuted_trigger"),
    *("tried", "one_pair", "suppose_pair", "refuted_pair"),
}


def packed(fits):
    return int.from_bytes(np.packbits(fits & brute_force.holds([])).tobytes())


EVERY = packed(True)


@cache
def of_fact(fact):
    return packed(brute_force.holds([fact]))


@cache
def of_cell(row, value):
    if row in PARTS:
        return packed(brute_force.has_trigger(row, value))
    return packed(brute_force.by_alchemical(row, lambda each: each is value))


def fitting(facts):
    return reduce(and_, map(of_fact, facts), EVERY)


def having(cells):
    return reduce(or_, (of_cell(*cell) for cell in cells), 0)


def check(steps, facts, crossed=()):
    """As for the base game: each step by itself, from only what it cites. None if they end in nonsense."""
    crossed, refuted = set(crossed), None
    for step in steps:
        cells, uses = {*step.cells, *step.triggers}, {*step.uses, *step.triggers_used}
        assert set(step.facts) <= set(facts)
        assert uses <= crossed
        allowed = fitting(step.facts)
        allowed ^= allowed & having(uses)
        if step.rule.startswith("suppose"):
            refuted = check_supposition(step, facts, crossed)
        elif step.rule.startswith("cases"):
            assert allowed & having(check_supposition(case, facts, crossed) for case in step.steps) == allowed
            return None
        elif step.rule.endswith("_left"):
            assert not allowed
            return None
        else:
            assert cells
            assert cells == {refuted} if step.rule.startswith("refuted") else not allowed & having(cells)
            crossed |= cells
    return crossed


def check_supposition(step, facts, crossed):
    if "part" in step.params:
        row, value, values = (
            step.params["part"],
            step.params["trigger1"].replace("_", " "),
            map(str, TRIGGERS),
        )
    else:
        row, value, values = step.params["ingredient"], step.params["alchemical"], ALCHEMICALS
    assert check(step.steps, facts, crossed | {(row, each) for each in values if each != value}) is None
    return row, value


def cited(explanation, doubted):
    """Its facts, which must rule out all that is doubted, with none to spare."""
    facts = [line.entry.fact for line in explanation.lines]
    assert not fitting(facts) & doubted
    assert all(fitting(rest) & doubted for rest in combinations(facts, len(facts) - 1))
    return facts


def explanations(rng, notebook):
    golem = notebook.golem()
    triggers = [(part, each) for part in PARTS for each, chance in getattr(golem, part).items() if not chance]
    for cells, explain in (
        (excluded_cells(notebook), notebook.explain),
        (triggers, notebook.explain_trigger),
    ):
        for cell in rng.sample(cells, min(2, len(cells))):
            explanation = explain(*cell)
            assert cell in check(explanation.steps, cited(explanation, of_cell(*cell)))
            yield explanation
    left = [each.ingredients for each in golem.pairs]
    for pair in (rng.choice(PAIRS), left[0]):
        explanation = notebook.explain_pair(*pair)
        assert (explanation is None) == (pair in left and len(left) > 1)
        if explanation:
            supposed = Animation(*pair, pair not in left)
            facts, first = cited(explanation, of_fact(supposed)), explanation.steps[0]
            assert first.rule != "suppose_pair" or check(first.steps, [*facts, supposed]) is None
            yield explanation


def test_every_step_is_sound():
    rng, samples = random.Random(1), {}
    for _ in range(60):
        for explanation in explanations(rng, Notebook(golem_facts(rng))):
            samples |= {(step.rule, step.params.get("did")): step for _, step in walk(explanation.steps)}
    assert {step.rule for step in samples.values()} >= RULES
    for step in samples.values():
        assert step.text("en") != step.text("pl")
        assert not any(
            trace in step.text(language) for language in ("en", "pl") for trace in ("{", "_", "why-")
        )


@pytest.mark.parametrize(
    ("notes", "ask", "rules"),
    [
        ("golem fern = ears\ngolem toad = ears\nfern has red+", ("toad", "+++"), ["aspect", "alike"]),
        ("golem fern = both\nfern is +++", ("ears", "small red"), ["named", "trigger"]),
    ],
)
def test_the_reasoning_is_a_persons(notes, ask, rules):
    notebook = Notebook.parse(notes)
    explain = notebook.explain_trigger if ask[0] in PARTS else notebook.explain
    assert [step.rule for step in explain(*ask).steps] == rules


@pytest.mark.parametrize(("reaction", "rule"), [("both", "opposed"), ("nothing", "contrary")])
def test_only_two_that_react_alike_are_called_opposites(reaction, rule):
    notebook = Notebook.parse(f"golem toad = both\ngolem fern = {reaction}")
    assert notebook.explain_pair("fern", "toad").steps[0].rule == rule
    assert notebook.add("golem flower = ears").explain_pair("flower", "toad") is None


def test_a_clash_has_no_spare_line():
    rng, clashes = random.Random(2), 0
    for _ in range(30):
        notebook = Notebook(golem_facts(rng) + golem_facts(rng, others=0))
        facts = [line.entry.fact for line in notebook.clash]
        assert bool(facts) == (not fitting(notebook.facts))
        if facts:
            clashes += 1
            assert not fitting(facts)
            assert all(map(fitting, combinations(facts, len(facts) - 1)))
    assert clashes > 10
