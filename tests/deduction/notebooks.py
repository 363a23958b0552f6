"""Random notebooks that are true to some solution, for tests and benchmarks."""

from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    COLORS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    Animation,
    GolemTest,
    Has,
    Is,
    Makes,
    Shines,
    Solution,
)
from alchemists.alchemy.elements import potions_of, quality_of
from alchemists.alchemy.golem import GOLEMS
from alchemists.deduction.entries import TheoryEntry


def experiment(rng, solution):
    pair = rng.choice(PAIRS)
    return Makes(*pair, (solution.mix(*pair),))


def sale(rng, solution):
    pair, offered = rng.choice(PAIRS), rng.choice(COLORED_POTIONS)
    return Makes(*pair, potions_of(quality_of(solution.mix(*pair), offered), offered))


def master_no(rng, solution):
    pair = rng.choice(PAIRS)
    asked = rng.choice([potion for potion in POTIONS if potion is not solution.mix(*pair)])
    return Makes(*pair, tuple(potion for potion in POTIONS if potion is not asked))


def aspect(rng, solution):
    ingredient = rng.choice(INGREDIENTS)
    return Has(ingredient, (solution[ingredient].aspect(rng.choice(COLORS)),))


def sighting(rng, solution):
    mix = sale(rng, solution)
    return Has(mix.first, mix.potions) if "neutral" not in mix.potions else aspect(rng, solution)


def light(rng, solution):
    ingredient = rng.choice(INGREDIENTS)
    return Shines(ingredient, solution[ingredient].is_solar)


def shortlist(rng, solution):
    ingredient = rng.choice(INGREDIENTS)
    named = {solution[ingredient], *rng.sample(ALCHEMICALS, rng.randrange(7))}
    return Is(ingredient, tuple(each for each in ALCHEMICALS if each in named))


# How often each kind of evidence comes up, and the most facts in a notebook.
STYLES = {
    "game": ({experiment: 12, sale: 3, aspect: 2, master_no: 1, sighting: 1}, 16),
    "mixed": (dict.fromkeys([experiment, sale, master_no, aspect, sighting, light, shortlist], 1), 24),
    "vague": ({sale: 1, master_no: 4}, 40),
    "denials": ({master_no: 1}, 200),
}


def random_facts(rng, style, count=None):
    kinds, most = STYLES[style]
    solution = Solution.of(rng.sample(ALCHEMICALS, 8))
    chosen = rng.choices(list(kinds), list(kinds.values()), k=count or rng.randint(1, most))
    return [kind(rng, solution) for kind in chosen]


def golem_facts(rng, tests=None, attempts=None, others=None):
    """Those of a game with the expansion. A third of the attempts to animate the golem succeed."""
    solution, golem = Solution.of(rng.sample(ALCHEMICALS, 8)), rng.choice(GOLEMS)
    waking = tuple(each for each in INGREDIENTS if golem.wakes_to(solution[each]))
    tested = rng.sample(INGREDIENTS, rng.randint(1, 5) if tests is None else tests)
    tried = rng.choices(
        [waking, *PAIRS], [14] + [1] * 28, k=rng.randrange(4) if attempts is None else attempts
    )
    kinds = rng.choices(
        [experiment, sale, master_no, aspect, light],
        [5, 2, 1, 1, 2],
        k=rng.randrange(7) if others is None else others,
    )
    facts = [
        *(GolemTest(each, *golem.reaction(solution[each])) for each in tested),
        *(Animation(*pair, pair == waking) for pair in tried),
        *(kind(rng, solution) for kind in kinds),
    ]
    return rng.sample(facts, len(facts))


def random_weights(rng, theories):
    """Theories with odds, of different ingredients."""
    odds = [0.25, 1, 2, 5, 60, 1000]
    return [
        TheoryEntry(each, rng.choice(ALCHEMICALS), tuple(rng.choices(odds, k=8)))
        for each in rng.sample(INGREDIENTS, theories)
    ]


def excluded_cells(notebook):
    counts = notebook.counts()
    return [
        (ingredient, each) for ingredient in counts for each in ALCHEMICALS if not counts[ingredient][each]
    ]
