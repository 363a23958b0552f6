"""A view as a vector."""

import random
from functools import cache
from itertools import chain

import numpy as np
import pytest
from msgspec import Struct
from msgspec.structs import replace

from alchemists import Game
from alchemists.alchemy import INGREDIENTS, PAIRS
from alchemists.bots.chances import chances_of
from alchemists.bots.encoding import HIGHEST, SHAPES, SIZE, SLICES, encode
from alchemists.bots.slices import PER_SEAT
from alchemists.deduction import Notebook, Worlds
from alchemists.errors import Problem
from alchemists.game.components import STAND_IN_GRANTS
from tests.game.playing import decisions
from tests.game.scrambling import scrambled

# Each field that the vector leaves out, and why play does not need it.
LEFT_OUT = {
    "View.moves": "the action mask",
    "View.stand_in_grants": "a remark on the tiles, which are encoded",
    "View.solution": "shown after the end",
    "View.revelation": "shown after the end",
    "Placement.nth": "decides only the cubes and the place in line",
    "Result.round": "history",
    "Result.space": "history",
    "FallenTheory.round": "history",
}
# Fields that no other game's value can stand in for. They have tests of their own.
TESTED_APART = {"View.seat", "View._steps"}
# What the facts say is encoded as chances.
NOT_OPENED = {"View.facts", "View.public_facts", *LEFT_OUT, *TESTED_APART}


def part(vector, name):
    return vector[SLICES[name]].reshape(SHAPES[name])


@cache
def views():
    seen = []
    for seed in range(45):
        for game, seat, _ in decisions(seed):
            seen += [game.view(each) for each in range(2 + seed % 3) if each == seat or seed < 9]
        seen.append(game.view(0))
    tiles = [{"ingredients": ["toad", "fern", "flower"], "points": 1}] * len(STAND_IN_GRANTS)
    odd = Game.new(seed=1, grants=tiles).view(0)
    # Random play hardly ever gets as far as the Feather in Cap.
    hand, board = replace(odd.hand, set_aside=INGREDIENTS[:4]), replace(odd.players[0], set_aside=4)
    return [*seen, replace(odd, hand=hand, players=(board, odd.players[1]))]


def fields(value, rebuild=lambda view: view):
    """Each field at any depth: its name, its value, and a function that gives the view with another."""
    if isinstance(value, Struct):
        for field in value.__struct_fields__:
            name, inner = f"{type(value).__name__}.{field}", getattr(value, field)
            if name.split(".")[0].endswith("Question"):
                name = f"Question.{field}"

            def put(new, field=field):
                return rebuild(replace(value, **{field: new}))

            yield name, inner, put
            if name not in NOT_OPENED:
                yield from fields(inner, put)
    elif isinstance(value, tuple):
        for n, item in enumerate(value):
            if isinstance(item, Struct):
                yield from fields(item, lambda new, n=n: rebuild((*value[:n], new, *value[n + 1 :])))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, lambda new, key=key: rebuild(value | {key: new}))


def changes_vector(view, put, other):
    try:
        changed = encode(put(other))
    except (LookupError, AssertionError):
        # That value belongs to a larger table, or to another kind of result.
        return False
    return not np.array_equal(changed, encode(view))


def test_every_field_of_a_view_changes_the_vector_or_is_listed_as_left_out():
    rng, values, encoded = random.Random(0), {}, set()
    rare = [view for view in views() if view.hand.bid or view.question is None]
    asked = {view.question.kind: view for view in views() if view.question}
    for view in [views()[-1], *rng.sample(views(), 300), *rare[::4], *asked.values(), *views()[::-400]]:
        for name, value, put in fields(view):
            others = values.setdefault(name, [])
            if name in encoded or name in TESTED_APART:
                continue
            if any(changes_vector(view, put, other) for other in others[:3] if other != value):
                encoded.add(name)
            if value not in others:
                others.append(value)
    assert values.keys() - encoded - TESTED_APART == LEFT_OUT.keys()


def test_every_slice_is_used_and_scaled_to_about_one():
    highest = np.max([encode(view) for view in views()], axis=0)
    assert highest.dtype == np.float32
    assert highest.shape == (SIZE,)
    assert (highest <= HIGHEST).all()
    # Half of these games start with 30 gold, and random play hoards favors.
    odd = {name for name in SLICES if not 0.3 <= part(highest, name).max() <= 2}
    assert odd == {"gold", "favor_count"}


@pytest.mark.parametrize("seed", [0, 4, 5])
def test_secrets_do_not_change_the_vector(seed):
    rng = random.Random(seed)
    for game, _, _ in decisions(seed):
        seat = rng.choice([None, *range(2 + seed % 3)])
        assert np.array_equal(encode(scrambled(game, seat, rng).view(seat)), encode(game.view(seat)))


@pytest.mark.parametrize("seed", [3, 7, 5])
def test_seats_are_counted_from_the_observer_and_empty_chairs_are_zero(seed):
    players = 2 + seed % 3
    for game, seat, _ in decisions(seed):
        view = game.view(seat)
        own, first = encode(view), encode(game.view(0))
        assert part(own, "gold")[0] * 10 == pytest.approx(view.players[seat].gold)
        for name in PER_SEAT:
            assert np.array_equal(part(own, name)[:players], np.roll(part(first, name)[:players], -seat, 0))
            assert not part(own, name)[players:].any()


def test_the_chances_are_those_of_the_facts():
    view = max(views(), key=lambda view: len(view.facts) * (view.round == 3))
    worlds, vector = Worlds.of(view.facts), encode(view)
    assert 1 < len(worlds) < 5000
    counts, odds = list(map(worlds.counts, INGREDIENTS)), [worlds.odds(*pair) for pair in PAIRS]
    assert np.allclose(part(vector, "chances") * len(worlds), counts)
    assert np.allclose(part(vector, "mix_chances") * len(worlds), odds)


def test_contradicting_facts_are_refused():
    facts = Notebook.parse("toad is +++\nfern is +++").facts
    with pytest.raises(Problem) as refusal:
        encode(replace(Game.new(seed=1).view(0), facts=tuple(facts)))
    assert refusal.value.code == "notes_contradict"


def test_counting_by_symmetry_gives_the_very_chances_of_counting_every_solution():
    lines = ["toad is solar", "fern is not ---", "flower has red+ or green-", "mushroom + toad != neutral"]
    noted = tuple(Notebook.parse("\n".join(lines)).facts)
    played = list(dict.fromkeys(view.facts for view in views()))[::4]
    assert len(played) > 100
    for facts in [*played, *(noted[:n] for n in range(5))]:
        worlds = Worlds.of(facts)
        counts = chain(*map(worlds.counts, INGREDIENTS), *worlds.all_odds().values())
        assert np.array_equal(chances_of(facts), np.float32([count / len(worlds) for count in counts]))


def test_the_barmaids_of_an_offer_are_remembered_at_its_mix():
    sales = [view for view in views() if view.question and view.question.kind == "sell_mix"]
    played = [view._steps[-1].barmaids for view in sales]
    assert [part(encode(view), "question_barmaids")[0] * 2 for view in sales] == played
    assert any(played)


def test_an_artifact_of_a_later_set_takes_the_spare_column():
    view = replace(Game.new(seed=1).view(0), artifacts=(("ink_well",), (), ()))
    assert part(encode(view), "artifacts_on_sale").tolist() == [0] * 18 + [1]
