"""The golem, weights and the encyclopedia, against brute force and another solver's answers."""

import random
from itertools import combinations, product

import pytest

from alchemists.alchemy import ALCHEMICALS, COLORS, INGREDIENTS, PAIRS, POTIONS
from alchemists.deduction import Notebook
from alchemists.errors import Problem
from tests.deduction import brute_force
from tests.deduction.notebooks import golem_facts, random_facts, random_weights


def entries_of(seed):
    """With the golem, with weights, or with both."""
    rng = random.Random(seed)
    facts = golem_facts(rng) if seed % 3 else random_facts(rng, "mixed", 3)
    return facts + random_weights(rng, 0 if seed % 3 == 1 else rng.randint(1, 8))


def test_the_chances_are_those_of_cosmans_solver():
    notebook = Notebook.parse("""
        golem fern = both
        golem toad = both
        golem bird_claw = nothing
        bird_claw + scorpion = green+
        flower + raven_feather = red+
        toad + raven_feather = green+
        mushroom + flower = green-
        mandrake is lunar
        theory mushroom --- odds 20 20 2 2 1 2 2 1
    """)
    assert notebook.worlds == 8
    assert list(notebook.chances()["mushroom"].values()) == pytest.approx(
        [0, 0.076923, 0.769231, 0, 0.153846, 0, 0, 0], abs=1e-6
    )
    assert list(notebook.golem().ears.values()) == pytest.approx(
        [0.461538, 0.019231, 0.019231, 0.230769, 0.057692, 0.211538], abs=1e-6
    )


@pytest.mark.parametrize("seed", range(12))
def test_counts_and_chances_are_exact(seed):
    entries = entries_of(seed)
    notebook, exact = Notebook(entries), brute_force.chances(entries)
    of_solution, golem = exact.sum(1), notebook.golem()
    assert notebook.worlds == (of_solution > 0).sum()
    counts, chances = notebook.counts(), notebook.chances()
    for ingredient, each in product(INGREDIENTS, ALCHEMICALS):
        there = of_solution[brute_force.alchemical_of(ingredient) == each.position]
        assert counts[ingredient][each] == (there > 0).sum()
        assert chances[ingredient][each] == pytest.approx(there.sum(), rel=1e-9, abs=0)
    for experiment in notebook.experiments():
        made = brute_force.potion_of(*experiment.ingredients)[:, 0]
        expected = [of_solution[made == place].sum() for place in range(len(POTIONS))]
        assert [*map(experiment.chance, POTIONS)] == pytest.approx(expected)
    for part in ("ears", "chest"):
        for trigger, chance in getattr(golem, part).items():
            assert chance == pytest.approx((exact.sum(0) * brute_force.has_trigger(part, trigger)).sum())
    pairs = {pair: chance for pair in PAIRS if (chance := exact[brute_force.animates(*pair)].sum())}
    assert {each.ingredients: each.chance for each in golem.pairs} == pytest.approx(pairs)
    assert notebook.possibilities.animators() == list(pairs)


@pytest.mark.parametrize("seed", range(4))
def test_each_trial_teaches_the_bits_that_it_says(seed):
    entries = entries_of(seed)
    notebook, exact = Notebook(entries), brute_force.chances(entries)
    outcomes = {
        "mix": brute_force.potion_of,
        "golem": brute_force.reaction_to,
        "library": lambda each: brute_force.by_alchemical(each, lambda alchemical: int(alchemical.is_solar)),
    }
    trials = notebook.trials("golem")
    assert [each.bits["golem"] for each in trials] == sorted(
        (each.bits["golem"] for each in trials), reverse=True
    )
    left = exact.any(1)
    for kind, outcome in outcomes.items():
        for trial in [each for each in trials if each.kind == kind][::3]:
            bits = brute_force.information(exact[left], outcome(*trial.ingredients)[left])
            assert [trial.bits["ingredients"], trial.bits["golem"]] == pytest.approx(bits, abs=1e-7)


def test_a_book_needs_no_card():
    trials = Notebook().trials(hand=["fern", "toad"])
    assert sorted(each.kind for each in trials) == ["golem"] * 2 + ["library"] * 8 + ["mix"]


def test_two_that_react_alike_neutralize_each_other():
    notebook = Notebook(["golem fern = ears", "golem toad = ears"])
    assert notebook.possible == Notebook(["fern + toad = neutral"]).possible
    assert [line.number for line in notebook.add("flower is solar", "golem scorpion = ears").clash] == [
        1,
        2,
        4,
    ]


def test_an_assumption_about_the_golem_counts_until_it_is_disproved():
    notebook = Notebook(["fern is +++", "suppose golem fern = both"])
    assert (notebook.is_assuming, notebook.golem().ears["small red"]) == (True, 0)
    disproved = notebook.add("golem fern = nothing")
    assert ([line.number for line in disproved.disproved], disproved.is_assuming) == ([2], False)


def test_weights_never_make_anything_certain_or_impossible():
    lopsided = "odds 1000000" + " 0.000001" * 7
    theories = [f"theory {each} {a} {lopsided}" for each, a in zip(INGREDIENTS, ALCHEMICALS, strict=True)]
    notebook = Notebook(theories * 3)
    advice = notebook.advice()
    chances = [
        *(chance for column in notebook.chances().values() for chance in column.values()),
        *(each.chance(potion) for each in notebook.experiments() for potion in POTIONS),
        *(each.guarantees["exact"] for each in advice.recipes),
        *(each.wrong for each in advice.doubts),
    ]
    assert (notebook.worlds, notebook.known(), notebook.encyclopedia().articles) == (40320, {}, [])
    assert all(0 < each < 1 for each in chances)
    assert not any(each.safe for each in advice.seals)


def test_weighted_aspects_count_once_each():
    chances = Notebook(["fern has red+ or green+ weighted"]).chances()["fern"]
    assert (chances["++-"], chances["+--"], chances["--+"]) == (1 / 4, 1 / 8, 0)


def test_advice_follows_a_trusted_theory():
    def doubt(odds):
        return Notebook([f"theory toad +-- {odds}"]).advice().doubts[0]

    assert doubt("").wrong == 7 / 8
    assert doubt("odds 60 5 5 5 2 2 2 1").wrong == pytest.approx(22 / 82)
    assert doubt("odds 10 1 10 1 1 1 1 1").color == "green"


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_the_articles_are_those_with_at_most_one_doubtful_sign(seed):
    rng = random.Random(seed)
    entries = golem_facts(rng, others=6) + random_weights(rng, 2)
    found, exact = Notebook(entries).encyclopedia(), brute_force.chances(entries).sum(1)
    expected = {}
    for color in COLORS:
        signs = {
            each: brute_force.by_alchemical(each, lambda a, c=color: a.sign(c))[:, 0] for each in INGREDIENTS
        }
        left = {each: set(signs[each][exact > 0]) for each in INGREDIENTS}
        for each in INGREDIENTS:
            assert found.signs[each][color] == pytest.approx({s: exact[signs[each] == s].sum() for s in "+-"})
        for four in combinations(INGREDIENTS, 4):
            doubtful = [each for each in four if len(left[each]) > 1]
            for claimed in product(*(left[each] for each in four)):
                if len(doubtful) < 2 and claimed.count("+") % 2 == 0:
                    expected[color, four, claimed] = doubtful[0] if doubtful else None
    assert {(a.color, tuple(a.signs), tuple(a.signs.values())): a.hedge for a in found.articles} == expected
    assert expected


@pytest.mark.parametrize(
    "ask",
    [
        lambda notebook: notebook.trials("gold"),
        lambda notebook: notebook.explain_trigger("nose"),
        lambda notebook: notebook.explain_trigger("ears", "huge red"),
    ],
)
def test_an_unknown_word_is_refused_with_the_known_ones(ask):
    with pytest.raises(Problem, match="is not one of these"):
        ask(Notebook())
