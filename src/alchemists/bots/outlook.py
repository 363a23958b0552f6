"""One seat's position as a bot sizes it up, and the worth in points of the plain things in it."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from alchemists.alchemy.theories import STAR_POINTS, Seal
from alchemists.bots.belief import Belief
from alchemists.bots.weights import Weights
from alchemists.game import Move, View
from alchemists.game.components import (
    CUBES_PER_FAVOR,
    GOLD_PER_FAVOR,
    GOLD_PER_POINT,
    LEVEL_ON_SALE,
    ROUNDS,
    SEAL_COPIES,
    Handicap,
    Space,
    zone_of,
)
from alchemists.game.ledger import reputation_after
from alchemists.game.mixing import cards_per_mix
from alchemists.game.public import PublicPlayer

_MOST = 128
_STARS = sum([SEAL_COPIES[seal] for seal in STAR_POINTS])


class Candidate(Struct, gc=False):
    """A way to act, and its worth in points. A sale takes two moves, and a declaration many."""

    worth: float
    moves: tuple[Move, ...]


class Savings(Struct):
    """The worth of keeping any number of coins or of cards for the next round, and of keeping a favor."""

    gold: list[float]
    cards: list[float]
    favor: float


class Changes(dict[int, int]):
    """What each printed change of reputation comes to for one player, worked out when first asked for."""

    def __init__(self, player: PublicPlayer, round_: int) -> None:
        self._player, self._round = player, round_

    def __missing__(self, printed: int) -> int:
        self[printed] = reputation_after(self._player, self._round, printed) - self._player.reputation
        return self[printed]


class Outlook:
    def __init__(self, view: View, belief: Belief, weights: Weights) -> None:
        assert view.seat is not None
        assert view.hand is not None
        self.view, self.belief, self.weights = view, belief, weights
        self.seat, self.hand, self.round = view.seat, view.hand, view.round
        self.me = view.players[view.seat]
        self.zone = zone_of(self.me.reputation)
        self.rivals = len(view.players) - 1
        self.is_last_round = view.round == ROUNDS
        shop = 0 if self.is_last_round else len(view.artifacts[LEVEL_ON_SALE[view.round + 1] - 1])
        self.has_shop_ahead = bool(shop)
        savings = _savings(weights, view.round, self.rivals, self.has_shop_ahead)
        self.gold, self.cards, self.favor = savings.gold, savings.cards, savings.favor
        self.coin = (self.gold[self.me.gold + 2] - self.gold[self.me.gold]) / 2
        self.cube = self.favor / CUBES_PER_FAVOR
        self.favor_spent = self.favor * (1 if self.is_last_round else weights.spend_favor)
        self.cards_per_mix = cards_per_mix(self.me)
        # What a printed change of reputation comes to for this seat.
        self.change = _changes(
            self.me.handicap, self.me.reputation, self.me.artifacts, view.round
        ).__getitem__
        # Knowledge is worth less with few stars left to put on it, and with many rivals.
        stars = (self.hand.seals.count(Seal.GOLD) + self.hand.seals.count(Seal.SILVER)) / _STARS
        self._need = weights.no_stars + (1 - weights.no_stars) * stars
        self._crowding = weights.crowded_bit ** (self.rivals - 1)

    def bit(self, before_publishing: bool = False) -> float:
        """The worth of a bit of knowledge. Learned early in a round, it is as good as last round's."""
        place = max(self.round - 1 - before_publishing, 0)
        if place == ROUNDS - 1:
            return 0.0
        return self.weights.bit[place] * self._need * self._crowding

    def pending(self, space: Space) -> int:
        """The seat's declared actions on a space that are not over."""
        count = 0
        for each in self.view.placements.get(space, ()):
            count += each.seat == self.seat
        return count

    def ahead(self) -> tuple[int, ...]:
        """The rivals who play earlier, and so declare later."""
        order = self.view.order
        return order[: order.index(self.seat)] if self.seat in order else ()

    def forgo(self) -> Candidate:
        """Declining the action, or passing up an extra one: always the last legal move."""
        question = self.view.question
        assert question
        cubes = 0 if question.extra or not question.space else self.view.placements[question.space][0].cubes
        return Candidate(cubes * self.cube, self.view.moves[-1:])


@lru_cache(maxsize=256)
def _changes(handicap: Handicap, reputation: int, artifacts: tuple[str, ...], round_: int) -> Changes:
    return Changes(PublicPlayer(handicap, reputation=reputation, artifacts=artifacts), round_)


@lru_cache(maxsize=256)
def _savings(weights: Weights, round_: int, rivals: int, shop: bool) -> Savings:
    floor = 1 / GOLD_PER_POINT
    if round_ == ROUNDS:
        return Savings([count * floor for count in range(_MOST)], [0.0] * _MOST, GOLD_PER_FAVOR * floor)
    coin, card = weights.gold[round_ - 1], weights.card[round_ - 1] * weights.crowded_card ** (rivals - 1)
    coin *= 1 if shop else weights.empty_shop
    coins = [max(coin * weights.more_gold**count, floor) for count in range(_MOST)]
    coins[0] = max(coins[0] + weights.first_coin, floor)
    cards = (card * weights.more_cards**count for count in range(_MOST))
    return Savings([0.0, *accumulate(coins)], [0.0, *accumulate(cards)], weights.favor[round_ - 1])
