"""Purchases, and the purse that they share with publications."""

from __future__ import annotations

from functools import lru_cache
from itertools import permutations
from math import inf

from msgspec import Struct

from alchemists.bots.artifacts import artifact_worth
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.publishing import Desk, Paper
from alchemists.game.cards.level_3 import AltarOfGold, CrystalCabinet
from alchemists.game.components import CUBE_COSTS, GOLD_PER_POINT, Favor, Space
from alchemists.game.moves import PASS, Buy, Pay
from alchemists.game.public import PublicPlayer
from alchemists.game.steps.buy import on_sale, price_of

MOST_BUYS = max(len(costs[Space.BUY]) for costs in CUBE_COSTS.values())
# With the Boots' extra action.
_MOST_PAPERS = max(len(costs[Space.PUBLISH]) for costs in CUBE_COSTS.values()) + 1
# A player with this much gold counts as a likely buyer.
_BUYERS_GOLD = 3
# By gold: what the Altar takes, and the points for the rest.
_AT_THE_ALTAR = [
    min(gold, AltarOfGold.limit + (gold - AltarOfGold.limit) / GOLD_PER_POINT) for gold in range(256)
]


class Shop(Struct, frozen=True, gc=False):
    """The artifacts on sale with their worths, and all else that a seat's baskets depend on."""

    names: tuple[str, ...]
    worths: tuple[float, ...]
    owned: tuple[str, ...]
    shopkeepers: int
    risk: float
    coin: float
    favor_spent: float


class Basket(Struct, gc=False):
    """The purchases of one round, in their order."""

    purchases: tuple[Buy, ...]
    price: int
    worth: float
    has_altar: bool = False


class Bill(Struct, gc=False):
    """Some papers together."""

    price: int
    worth: float


class Spending(Struct, gc=False):
    """The best use of some gold, and how many actions it takes."""

    worth: float
    actions: int


_NOTHING = Basket((), 0, 0.0)
_UNAFFORDABLE = Spending(-inf, 0)


def could_buy(player: PublicPlayer) -> bool:
    return player.gold >= _BUYERS_GOLD


class Purse:
    """What any amount of gold is worth in this round, given the actions to spend it with."""

    def __init__(self, outlook: Outlook, buys: int, papers: list[Paper], risk: float = 0.0) -> None:
        self._outlook = outlook
        self.baskets = _baskets(outlook, buys, len(papers), risk)
        self._bills = [Bill(0, 0.0)]
        for paper in papers:
            last = self._bills[-1]
            self._bills.append(Bill(last.price + paper.price, last.worth + paper.worth))
        self._worths: dict[int, float] = {}

    @classmethod
    def as_declared(cls, outlook: Outlook, extra_buys: int = 0) -> Purse:
        papers = outlook.pending(Space.PUBLISH)
        series = Desk(outlook).series(papers) if papers else []
        return cls(outlook, outlook.pending(Space.BUY) + extra_buys, series)

    def worth(self, gold: int) -> float:
        if (best := self._worths.get(gold)) is None:
            best = -inf
            for basket in self.baskets:
                if basket.price <= gold and (worth := self.after(basket, gold)) > best:
                    best = worth
            self._worths[gold] = best
        return best

    def table(self, gold: int) -> list[list[Spending]]:
        """By number of buy actions and of publish actions."""
        best = [[_UNAFFORDABLE] * (_MOST_PAPERS + 1) for _ in range(MOST_BUYS + 1)]
        for basket in self.baskets:
            if basket.price <= gold:
                buys, kept, left = len(basket.purchases), self._kept(basket), gold - basket.price
                row = best[buys]
                for papers, bill in enumerate(self._bills):
                    if bill.price > left:
                        break
                    if (worth := basket.worth + bill.worth + kept[left - bill.price]) > row[papers].worth:
                        row[papers] = Spending(worth, buys + papers)
        # A spare action does no harm.
        fewer_buys = best[0]
        for row in best:
            top = _UNAFFORDABLE
            for papers, spending in enumerate(row):
                if spending.worth > top.worth:
                    top = spending
                if fewer_buys[papers].worth > top.worth:
                    top = fewer_buys[papers]
                row[papers] = top
            fewer_buys = row
        return best

    def after(self, basket: Basket, gold: int) -> float:
        """The worth of a basket, and of the best use of the gold that it leaves."""
        kept, left, best = self._kept(basket), gold - basket.price, -inf
        for bill in self._bills:
            if bill.price > left:
                break
            if (worth := basket.worth + bill.worth + kept[left - bill.price]) > best:
                best = worth
        return best

    def _kept(self, basket: Basket) -> list[float]:
        return _AT_THE_ALTAR if basket.has_altar else self._outlook.gold


def _baskets(outlook: Outlook, buys: int, papers: int, risk: float) -> list[Basket]:
    """`risk` is the chance that a rival takes an artifact first."""
    if not buys:
        return [_NOTHING]
    names, me = on_sale(outlook.view), outlook.me
    worths = tuple([artifact_worth(outlook, name, papers) for name in names])
    shopkeepers = outlook.hand.favors.count(Favor.SHOPKEEPER)
    return _filled(
        Shop(names, worths, me.artifacts, shopkeepers, risk, outlook.coin, outlook.favor_spent), buys > 1
    )


@lru_cache(maxsize=256)
def _filled(shop: Shop, has_two_actions: bool) -> list[Basket]:
    worths = dict(zip(shop.names, shop.worths, strict=True))
    lists: list[tuple[str, ...]] = [(name,) for name in shop.names]
    if has_two_actions:
        lists += [pair for pair in permutations(shop.names, 2) if _is_best_order(*pair, worths)]
    return [_NOTHING, *[_basket(shop, each, worths) for each in lists]]


def _is_best_order(first: str, second: str, worths: dict[str, float]) -> bool:
    """Of two purchases the better comes first, unless it is the Altar, which takes what is left."""
    if AltarOfGold.name in (first, second):
        return second == AltarOfGold.name
    return (worths[first], first) > (worths[second], second)


def _basket(shop: Shop, names: tuple[str, ...], worths: dict[str, float]) -> Basket:
    owned = shop.owned
    purchases: tuple[Buy, ...] = ()
    full_price = price = played = 0
    worth = 0.0
    for name in names:
        helpers, cost = 0, price_of(name, owned)
        full_price += cost
        while cost and played + helpers < shop.shopkeepers:
            helpers += 1
            cost = price_of(name, owned, helpers)
        purchases += (Buy(name, helpers),)
        owned += (name,)
        price += cost
        played += helpers
        worth += worths[name]
    if CrystalCabinet.name in names:
        worth += CrystalCabinet.per_artifact * (len(names) - 1)
    worth -= shop.risk * len(names) * max(worth - full_price * shop.coin, 0) + played * shop.favor_spent
    return Basket(purchases, price, worth, AltarOfGold.name in names)


def buy(outlook: Outlook, is_extra: bool) -> list[Candidate]:
    """Each purchase is worth as much as the best basket that begins with it."""
    gold, purse = outlook.me.gold, Purse.as_declared(outlook, extra_buys=is_extra)
    nothing = purse.after(_NOTHING, gold)
    candidates = [outlook.forgo()]
    for move in outlook.view.moves:
        if baskets := [basket for basket in purse.baskets if basket.purchases[:1] == (move,)]:
            best = max([purse.after(basket, gold) for basket in baskets])
            candidates.append(Candidate(best - nothing, (move,)))
    return candidates


def altar(outlook: Outlook) -> list[Candidate]:
    purse, gold = Purse.as_declared(outlook), outlook.me.gold
    # Only the papers are still to be paid for.
    purse.baskets = [_NOTHING]
    return [Candidate(purse.worth(gold), (PASS,))] + [
        Candidate(outlook.change(move.gold) + purse.worth(gold - move.gold), (move,))
        for move in outlook.view.moves
        if isinstance(move, Pay)
    ]
