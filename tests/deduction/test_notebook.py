import random
from collections import Counter
from itertools import combinations
from math import log2

import pytest

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, PAIRS, POTIONS, Solution
from alchemists.deduction import Notebook, Worlds
from alchemists.errors import Problem
from tests.deduction.notebooks import random_facts

EVERY_SOLUTION = [Solution.numbered(number) for number in range(40_320)]


def test_one_result():
    notebook = Notebook.parse("mushroom + toad = red+")
    assert notebook.worlds == 5760
    assert notebook.counts()["toad"]["+++"] == 1440
    assert notebook.candidates("toad") == ("+-+", "+--", "++-", "+++")
    assert len(notebook.experiments()) == 28
    assert notebook.experiments()[-1].ingredients == ("mushroom", "toad")
    assert notebook.experiments()[-1].bits == 0


@pytest.mark.parametrize(
    ("line", "worlds", "ingredient", "alchemical", "count"),
    [
        ("mushroom + fern = blue-", 5760, "bird_claw", "+++", 960),
        ("mushroom + bird_claw != red+", 34_560, "fern", "-++", 4080),
        ("bird_claw has red- or green- or blue-", 35_280, "fern", "++-", 4320),
    ],
)
def test_counts_are_those_of_another_solver(line, worlds, ingredient, alchemical, count):
    notebook = Notebook([line])
    assert (notebook.worlds, notebook.counts()[ingredient][alchemical]) == (worlds, count)


@pytest.mark.parametrize("seed", range(6))
def test_counts_are_those_of_trying_every_solution(seed):
    facts = random_facts(random.Random(seed), "mixed", 5)
    fitting = [solution for solution in EVERY_SOLUTION if all(fact.holds(solution) for fact in facts)]
    notebook = Notebook(facts)
    assert list(notebook.possible) == fitting
    for ingredient in INGREDIENTS:
        seen = Counter(solution[ingredient] for solution in fitting)
        assert notebook.counts()[ingredient] == {each: seen[each] for each in ALCHEMICALS}
    experiments = notebook.experiments()
    assert sorted(experiments, key=lambda each: -each.bits) == experiments
    for experiment in experiments:
        made = Counter(solution.mix(*experiment.ingredients) for solution in fitting)
        shares = [count / len(fitting) for count in made.values()]
        assert experiment.counts == {potion: made[potion] for potion in POTIONS}
        assert experiment.bits == pytest.approx(-sum(share * log2(share) for share in shares))
        assert experiment.negative == (made["red-"] + made["green-"] + made["blue-"]) / len(fitting)


def test_experiments_can_be_limited_to_a_hand():
    assert [each.ingredients for each in Notebook().experiments()] == list(PAIRS)
    assert [each.ingredients for each in Notebook().experiments(["toad", "fern", "toad"])] == [
        ("fern", "toad")
    ]


def test_every_remaining_solution_is_drawn_equally_often():
    worlds = Notebook(f"{each} is {ALCHEMICALS[each.position]}" for each in INGREDIENTS[2:7]).possible
    rng = random.Random(1)
    drawn = Counter(worlds.sample(rng) for _ in range(3000))
    assert set(drawn) == set(worlds)
    assert all(420 < count < 580 for count in drawn.values())
    with pytest.raises(Problem, match="contradict"):
        Worlds(0).sample(rng)


def test_an_assumption_counts_until_the_facts_disprove_it():
    notebook = Notebook.parse("suppose toad is +-+\nsuppose fern has red+\noff suppose flower is ---")
    assert notebook.known() == {"toad": "+-+"}
    assert len(notebook.proven) == 40_320
    later = notebook.add("toad has red-")
    assert [line.number for line in later.disproved] == [1]
    assert later.possible == Notebook(["fern has red+", "toad has red-"]).possible


def test_assumptions_that_exclude_each_other_clash():
    notebook = Notebook.parse("suppose toad is +++\nflower is lunar\nsuppose fern is +++")
    assert ([line.number for line in notebook.clash], notebook.disproved) == ([1, 3], ())


def test_a_clash_of_facts_blames_no_assumption():
    notebook = Notebook.parse("suppose toad is +++\n\ntoad has red-\nfern is solar\nfern + toad = red+")
    assert (notebook.worlds, [line.number for line in notebook.clash], notebook.disproved) == (0, [3, 5], ())
    assert {each.bits for each in notebook.experiments()} == {0}


def test_no_line_of_a_clash_is_spare():
    rng, clashes = random.Random(2), 0
    for _ in range(150):
        notebook = Notebook(random_facts(rng, "game") + random_facts(rng, "mixed", 3))
        facts = [line.entry.fact for line in notebook.clash]
        assert bool(facts) != bool(notebook.worlds)
        if facts:
            clashes += 1
            assert not Worlds.of(facts)
            assert all(Worlds.of(rest) for rest in combinations(facts, len(facts) - 1))
    assert clashes > 50


def test_theories_the_hand_marks_and_what_is_off_prove_nothing():
    notebook = Notebook.parse(
        "theory toad +++\ntheory toad ---\nhand toad\nmark fern +++ sure\noff fern is +++"
    )
    assert (notebook.worlds, notebook.theories, notebook.hand) == (40_320, {"toad": "---"}, ("toad",))
