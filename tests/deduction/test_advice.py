import random

import pytest

from alchemists.alchemy import COLORS, INGREDIENTS, PAIRS, QUALITIES, Color, Ingredient, Solution, react
from alchemists.alchemy.elements import ALCHEMICALS, quality_of
from alchemists.deduction import Notebook
from tests.deduction.notebooks import random_facts


def share(worlds, test):
    return sum(map(test, worlds)) / len(worlds)


def test_a_known_recipe_is_certain():
    notebook = Notebook.parse("fern + toad = red+")
    healing = notebook.advice().recipes[0]
    assert (healing.potion, healing.ingredients, healing.guarantees["exact"]) == ("red+", ("fern", "toad"), 1)
    assert {each.ingredients for each in notebook.advice(["toad", "flower"]).recipes} == {("toad", "flower")}
    assert notebook.advice(["toad", "toad"]).recipes == []


def test_stars_hedges_and_guesses():
    star, hedge, *guesses = Notebook.parse("toad is +++\nfern is -+- or -++").advice().seals
    assert (star.ingredient, star.points["gold"], star.points["silver"], len(star.safe)) == ("toad", 5, 3, 5)
    assert (hedge.ingredient, hedge.safe) == ("fern", ("blue",))
    assert hedge.points == {"gold": 0.5, "silver": -0.5, "red": -2, "green": -2, "blue": 0}
    assert not any(guess.safe for guess in guesses)


def test_a_published_alchemical_is_not_advised_for_another_ingredient():
    seals = {each.ingredient: each for each in Notebook.parse("toad is +++\ntheory fern +++").advice().seals}
    assert (seals["toad"].chance, seals["fern"].alchemical, seals["fern"].chance) == (0, "+++", 0)


def test_a_wrong_theory_comes_with_its_demonstrations():
    wrong, right = (
        Notebook.parse("fern + toad = red+\nflower is ---\ntheory flower ---\ntheory toad -++")
        .advice()
        .doubts
    )
    assert (wrong.ingredient, wrong.wrong, wrong.color, wrong.color_chance) == ("toad", 1, Color.RED, 1)
    shown = wrong.demonstration
    assert (shown.ingredients, shown.potion, shown.fells) == (("fern", "toad"), "red+", 1)
    assert (right.wrong, right.color, right.demonstration) == (0, None, None)


def test_a_conflict_is_advised_only_once():
    notebook = Notebook.parse("toad + scorpion = blue+\ntheory scorpion -++\ntheory toad --+")
    shown = notebook.advice().doubts[0].demonstration
    assert (shown.ingredients, shown.succeeds) == (("toad", "scorpion"), 1)
    again = notebook.advice(conflicts=[(Ingredient.SCORPION, Ingredient.TOAD)]).doubts[0].demonstration
    assert again.succeeds < 1


def debunk(solution: Solution, theories, pair, potion):
    """The theories that fall, and whether there is a conflict."""
    yes = solution.mix(*pair) is potion
    fallen = [each for each in pair if yes and each in theories and theories[each].has(potion.opposite)]
    both = all(each in theories for each in pair)
    return fallen, not fallen and both and yes != (react(*map(theories.get, pair)) is potion)


@pytest.mark.parametrize("seed", range(8))
def test_chances_are_those_of_trying_every_solution(seed):
    rng = random.Random(seed)
    theories = dict(zip(rng.sample(INGREDIENTS, 5), rng.sample(ALCHEMICALS, 5), strict=True))
    notebook = Notebook([*random_facts(rng, "game", 6), *(f"theory {i} {a}" for i, a in theories.items())])
    worlds, advice = list(notebook.possible), notebook.advice()

    def met(pair, potion, guarantee):
        return share(
            worlds, lambda world: quality_of(world.mix(*pair), potion).position <= guarantee.position
        )

    def check_doubt(doubt):
        ingredient, claimed, shown = doubt.ingredient, doubt.alchemical, doubt.demonstration
        assert doubt.wrong == share(worlds, lambda world: world[ingredient] is not claimed)
        signs = [
            [world[ingredient].sign(color) != claimed.sign(color) for world in worlds] for color in COLORS
        ]
        assert doubt.color_chance == max(share(each, bool) for each in signs)
        if shown:
            outcomes = [debunk(world, theories, shown.ingredients, shown.potion) for world in worlds]
            assert shown.fells == share(outcomes, lambda outcome: ingredient in outcome[0])
            assert shown.succeeds == share(outcomes, any)

    for recipe in advice.recipes:
        assert recipe.guarantees == {each: met(recipe.ingredients, recipe.potion, each) for each in QUALITIES}
        assert recipe.guarantees["exact"] == max(met(pair, recipe.potion, QUALITIES[0]) for pair in PAIRS)
    for doubt in advice.doubts:
        check_doubt(doubt)
