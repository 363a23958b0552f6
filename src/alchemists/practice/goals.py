"""What a challenge can ask for. Each check compares the player's view now with that at the start."""

from collections.abc import Callable

from alchemists.alchemy import INGREDIENTS, POTIONS, Makes, Solution
from alchemists.alchemy.theories import seal_points, wrong_signs
from alchemists.deduction import Worlds
from alchemists.game import Game, View
from alchemists.game.theories import standing_seals

# The seat of whoever takes a challenge.
PLAYER = 0

Check = Callable[[View, View], bool]


def earns(gold: int) -> Check:
    return lambda start, now: now.players[PLAYER].gold - start.players[PLAYER].gold >= gold


def scores(points: int) -> Check:
    """For a stretch in which no seal changes, so that any solution gives the same gain."""

    def total(view: View) -> int:
        return Game.sample(view, Solution.numbered(0), seed=0).scores_so_far()[PLAYER]

    return lambda start, now: total(now) - total(start) >= points


def has_seals(count: int) -> Check:
    return lambda _, now: len(standing_seals(now, PLAYER)) >= count


def wins_grant(tile: int) -> Check:
    return lambda _, now: tile in now.players[PLAYER].grants


def exhibits_with_pair(count: int) -> Check:
    def check(_: View, now: View) -> bool:
        shown = now.players[PLAYER].exhibited
        return len(shown) >= count and any(potion.opposite in shown for potion in shown)

    return check


def fells_a_rival(start: View, now: View) -> bool:
    fallen = now.fallen[len(start.fallen) :]
    return any(all(seal.seat != PLAYER for seal in theory.seals) for theory in fallen)


def shows_a_conflict(start: View, now: View) -> bool:
    return bool({*now.conflicts} - {*start.conflicts})


def settles_an_ingredient(start: View, now: View) -> bool:
    return _settled(Worlds.of(now.facts)) > _settled(Worlds.of(start.facts))


# The checks below tell skill from luck.


def foresaw_all(start: View, now: View) -> bool:
    """No result was news."""
    return Worlds.of(now.facts) == Worlds.of(start.facts)


def knew_the_sign(start: View, now: View) -> bool:
    return len({mix.potions[0].sign for mix in _possible_mixes(start, now)}) == 1


def any_result_would_settle(start: View, now: View) -> bool:
    worlds = Worlds.of(start.facts)
    return all(_settled(worlds.given(mix)) > _settled(worlds) for mix in _possible_mixes(start, now))


def risked_no_seal(start: View, now: View) -> bool:
    """None of the new seals can lose points."""
    worlds, old = Worlds.of(now.facts), standing_seals(start, PLAYER)
    return all(
        seal_points(seal.kind, wrong_signs(theory.alchemical, truth)) >= 0
        for theory in now.theories
        for seal in theory.seals
        if seal.kind and theory.ingredient not in old
        for truth in worlds.candidates(theory.ingredient)
    )


def _settled(worlds: Worlds) -> int:
    return sum(len(worlds.candidates(each)) == 1 for each in INGREDIENTS)


def _possible_mixes(start: View, now: View) -> list[Makes]:
    """What the player's last mix might have made, for all that they knew at the start."""
    assert now.hand
    first, second = now.hand.last_mix
    odds = Worlds.of(start.facts).odds(first, second)
    return [Makes(first, second, (potion,)) for potion in POTIONS if odds[potion.position]]
