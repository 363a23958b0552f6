"""A seat's view as a row of numbers. Seats are counted from the observer's own."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from alchemists.alchemy import ALCHEMICALS, COLORED_POTIONS, INGREDIENTS, PAIRS, POTIONS, QUALITIES, Fact
from alchemists.alchemy.theories import Seal
from alchemists.deduction import Worlds
from alchemists.game import View
from alchemists.game.components import ROUNDS, STAND_IN_GRANTS
from alchemists.game.content import Content
from alchemists.game.questions import BLANKS
from alchemists.game.view import PlayerView

_TILES = range(1, len(STAND_IN_GRANTS) + 1)


def encode(view: View) -> list[float]:
    assert view.seat is not None
    count = len(view.players)
    seats = [(view.seat + step) % count for step in range(count)]
    asked = view.question.to_dict() if view.question else BLANKS
    row = [*_knowledge(view.facts), *_own(view), *_question(asked, view.content), *_table(view)]
    for seat in seats:
        row += [*_board(view.players[seat], view.content), *_position(view, seat)]
    return row


def _counts(kinds: Iterable[object], things: Collection[object] | None) -> list[float]:
    listed = list(things or ())
    return [listed.count(kind) for kind in kinds]


@lru_cache(maxsize=256)
def _knowledge(facts: tuple[Fact, ...]) -> tuple[float, ...]:
    """Exact chances, so that an agent need not learn to deduce: of each alchemical, then of each potion."""
    worlds = Worlds.of(facts)
    odds = worlds.all_odds()
    rows = [*map(worlds.counts, INGREDIENTS), *(odds[pair] for pair in PAIRS)]
    left = len(worlds)
    return tuple(number / left for row in rows for number in row)


def _own(view: View) -> Iterator[float]:
    hand = view.hand
    assert hand
    for cards in (hand.ingredients, hand.set_aside, hand.last_mix, [hand.returned]):
        yield from _counts(INGREDIENTS, cards)
    yield from _counts(view.content.favors, hand.favors)
    yield from _counts(Seal, hand.seals)
    yield -1 if hand.bid is None else hand.bid
    placed = {theory.ingredient: theory.seals for theory in view.theories}
    for ingredient in INGREDIENTS:
        yield from _counts(Seal, [seal.kind for seal in placed.get(ingredient, ()) if seal.seat == view.seat])


def _question(question: Mapping[str, Any], content: Content) -> Iterator[float]:
    """Its particulars. The action mask shows its kind."""
    yield from _counts(content.spaces, [question["space"]])
    yield from _counts(COLORED_POTIONS, [question["potion"]])
    yield from _counts(QUALITIES, [question["guarantee"]])
    yield from _counts(INGREDIENTS, [question["ingredient"]])
    yield from _counts(ALCHEMICALS, [question["alchemical"]])
    yield from (question["extra"] is not None, question["left"] or 0)


def _table(view: View) -> Iterator[float]:
    yield from _counts(range(1, ROUNDS + 1), [view.round])
    yield from (view.is_over, view.student_ill)
    yield from _counts(INGREDIENTS, view.ingredient_row)
    yield from _counts(view.content.artifacts, [name for level in view.artifacts for name in level])
    for potions in (view.adventurer, view.next_adventurer, view.blocked):
        yield from _counts(COLORED_POTIONS, potions)
    published = {theory.ingredient: theory.alchemical for theory in view.theories}
    for ingredient in INGREDIENTS:
        yield from _counts(ALCHEMICALS, [published.get(ingredient)])
    yield from _counts(INGREDIENTS, [ingredient for pair in view.conflicts for ingredient in pair])


def _board(player: PlayerView, content: Content) -> Iterator[float]:
    yield from (player.gold, player.reputation, player.ingredients, player.favors, player.seals)
    yield from (player.set_aside, player.cubes, player.hospital, player.order_space or 0)
    yield -1 if player.discount is None else player.discount
    yield from _counts(content.artifacts, player.artifacts)
    yield from _counts(_TILES, player.grants)
    yield from _counts(POTIONS, player.made)
    yield from _counts(COLORED_POTIONS, player.exhibited)
    yield from _counts(content.spaces, player.associates)


def _position(view: View, seat: int) -> Iterator[float]:
    yield from (seat in view.to_act, seat == view.first, seat in view.paralyzed, seat in view.paralyzed_next)
    yield view.order.index(seat) if seat in view.order else -1
    yield from (
        sum(each.seat == seat for each in view.placements.get(space, ())) for space in view.content.spaces
    )
    sealed = [theory.ingredient for theory in view.theories for seal in theory.seals if seal.seat == seat]
    yield from _counts(INGREDIENTS, sealed)
