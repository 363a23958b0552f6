"""A hand of ingredients as one integer, four bits for each kind, so that trying out mixes is cheap."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from alchemists.alchemy import INGREDIENTS, PAIRS, Ingredient

CARD = {each: 1 << 4 * each.position for each in INGREDIENTS}
# Times a card, the bits that count its copies.
COPIES = 0b1111
PAIR_CARDS = [CARD[first] + CARD[second] for first, second in PAIRS]

# What each of the 28 pairs would be worth for one purpose.
Use = Sequence[float]


def packed(cards: Iterable[Ingredient]) -> int:
    return sum(map(CARD.__getitem__, cards))


def holds(hand: int, card: Ingredient) -> bool:
    return bool(hand & COPIES * CARD[card])


@lru_cache(maxsize=4096)
def pairs_in(hand: int) -> tuple[int, ...]:
    return _pairs_of_kinds((hand | hand >> 1 | hand >> 2) & 0x11111111)


def worth(hand: int, uses: Iterable[Use]) -> float:
    """What the hand gives when each use in turn takes the pair that suits it best."""
    total, coming = 0.0, iter(uses)
    # A use may take work to find, so it is asked for only while there is a pair.
    while (pairs := pairs_in(hand)) and (use := next(coming, None)):
        best = max(pairs, key=use.__getitem__)
        if use[best] > 0:
            total += use[best]
            hand -= PAIR_CARDS[best]
    return total


def best_pairs(hand: int, row: Iterable[Ingredient], use: Use) -> list[int | None]:
    """The best pair for a use after taking no, one and two cards from the row."""
    return [max(pairs, key=use.__getitem__, default=None) for pairs in _within_reach(hand, tuple(row))]


@lru_cache(maxsize=256)
def _within_reach(hand: int, row: tuple[Ingredient, ...]) -> tuple[tuple[int, ...], ...]:
    kinds = [CARD[card] for card in row]
    with_one = tuple(dict.fromkeys([pair for card in kinds for pair in pairs_in(hand + card)]))
    return pairs_in(hand), with_one or pairs_in(hand), pairs_in(hand + sum(kinds))


@lru_cache(maxsize=256)
def _pairs_of_kinds(kinds: int) -> tuple[int, ...]:
    return tuple(pair for pair, cards in enumerate(PAIR_CARDS) if kinds & cards == cards)
