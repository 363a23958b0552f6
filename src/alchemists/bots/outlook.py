"""One seat's position as a bot sizes it up, and the worth in points of the plain things in it."""

from __future__ import annotations

from collections.abc import Callable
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
    Zone,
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


class Savings(Struct, eq=False):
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


class Footing(Struct, eq=False, gc=False):
    """The part of an outlook that seldom changes. As a key, it stands for all that it was made from."""

    zone: Zone
    savings: Savings
    cards_per_mix: int
    change: Callable[[int], int]
    # The worth of a bit that is learned after this round's publications, and before them.
    bits: tuple[float, float]


class Outlook:
    def __init__(self, view: View, belief: Belief, weights: Weights) -> None:
        seat, hand, round_ = view.seat, view.hand, view.round
        assert seat is not None
        assert hand is not None
        self.view, self.belief, self.weights = view, belief, weights
        self.seat, self.hand, self.round = seat, hand, round_
        self.me = me = view.players[seat]
        self.rivals = rivals = len(view.players) - 1
        self.is_last_round = is_last = round_ == ROUNDS
        self.has_shop_ahead = shop = not is_last and bool(view.artifacts[LEVEL_ON_SALE[round_ + 1] - 1])
        self.footing = footing = _footing(
            weights, round_, rivals, shop, me.handicap, me.reputation, me.artifacts, hand.seals
        )
        self.zone, self.cards_per_mix, self._bits = footing.zone, footing.cards_per_mix, footing.bits
        # What a printed change of reputation comes to for this seat.
        self.change = footing.change
        self.savings = savings = footing.savings
        self.gold, self.cards, self.favor = savings.gold, savings.cards, savings.favor
        self.coin = (self.gold[me.gold + 2] - self.gold[me.gold]) / 2
        self.cube = self.favor / CUBES_PER_FAVOR
        self.favor_spent = self.favor * (1 if is_last else weights.spend_favor)

    def bit(self, before_publishing: bool = False) -> float:
        """The worth of a bit of knowledge. Learned early in a round, it is as good as last round's."""
        return self._bits[before_publishing]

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


@lru_cache(maxsize=512)
def _footing(
    weights: Weights,
    round_: int,
    rivals: int,
    shop: bool,
    handicap: Handicap,
    reputation: int,
    artifacts: tuple[str, ...],
    seals: tuple[Seal, ...],
) -> Footing:
    player = PublicPlayer(handicap, reputation=reputation, artifacts=artifacts)
    # Knowledge is worth less with few stars left to put on it, and with many rivals.
    stars = (seals.count(Seal.GOLD) + seals.count(Seal.SILVER)) / _STARS
    need, crowding = weights.no_stars + (1 - weights.no_stars) * stars, weights.crowded_bit ** (rivals - 1)
    late = 0.0 if round_ == ROUNDS else weights.bit[round_ - 1] * need * crowding
    early = weights.bit[max(round_ - 2, 0)] * need * crowding
    savings, change = _savings(weights, round_, rivals, shop), Changes(player, round_).__getitem__
    return Footing(zone_of(reputation), savings, cards_per_mix(player), change, (late, early))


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
