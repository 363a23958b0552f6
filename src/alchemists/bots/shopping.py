"""Artifacts, and the purse that they share with publications."""

from __future__ import annotations

from itertools import permutations

from msgspec import Struct

from alchemists.alchemy import INGREDIENTS
from alchemists.bots.exhibiting import best_show, kinds_shown
from alchemists.bots.hands import packed
from alchemists.bots.outlook import Option, Outlook
from alchemists.bots.publishing import Desk, Paper
from alchemists.game.cards import ARTIFACTS
from alchemists.game.cards.level_3 import AltarOfGold
from alchemists.game.components import ROUNDS, Favor, Space
from alchemists.game.moves import Buy

MOST_BUYS = 2
MOST_PAPERS = 3
LASTING = (
    "boots_of_speed",
    "discount_card",
    "magic_mortar",
    "periscope",
    "printing_press",
    "robe_of_respect",
)


class Basket(Struct):
    artifacts: tuple[str, ...]
    price: int
    worth: float


class Purse:
    """What any amount of gold is worth in this round, given the actions to spend it with."""

    def __init__(self, outlook: Outlook, buys: int, papers: list[Paper], risk: float = 0.0) -> None:
        self._outlook = outlook
        self.baskets = _baskets(outlook, buys, len(papers), risk)
        self._bills = [(0, 0.0)]
        for paper in papers:
            price, worth = self._bills[-1]
            self._bills.append((price + paper.price, worth + paper.worth))
        self._worths: dict[int, float] = {}

    @classmethod
    def as_declared(cls, outlook: Outlook, extra_buys: int = 0) -> Purse:
        papers = outlook.pending(Space.PUBLISH)
        series = Desk(outlook).series(papers) if papers else []
        return cls(outlook, outlook.pending(Space.BUY) + extra_buys, series)

    def worth(self, gold: int) -> float:
        if gold not in self._worths:
            self._worths[gold] = max([max(self.after(basket, gold)) for basket in self.baskets])
        return self._worths[gold]

    def table(self, gold: int) -> list[list[float]]:
        """By number of buy actions and of publish actions."""
        best = [[-99.0] * len(self._bills) for _ in range(MOST_BUYS + 1)]
        for basket in self.baskets:
            if basket.price <= gold:
                buys = len(basket.artifacts)
                best[buys] = list(map(max, best[buys], self.after(basket, gold)))
        rows: list[list[float]] = []
        for worths in best:
            row, top = [], -99.0
            for papers in range(MOST_PAPERS + 1):
                if papers < len(worths):
                    top = max(top, worths[papers])
                row.append(top)
            rows.append(list(map(max, row, rows[-1])) if rows else row)
        return rows

    def after(self, basket: Basket, gold: int) -> list[float]:
        """The worth of a basket and of all the gold that it leaves, by number of papers."""
        kept, gold = self._outlook.gold, gold - basket.price
        if AltarOfGold.name in basket.artifacts:
            kept = _AT_THE_ALTAR
        return [
            basket.worth + worth + kept[gold - price] if price <= gold else -99.0
            for price, worth in self._bills
        ]


_AT_THE_ALTAR = [min(gold, AltarOfGold.limit + (gold - AltarOfGold.limit) / 3) for gold in range(256)]


def _baskets(outlook: Outlook, buys: int, papers: int, risk: float) -> list[Basket]:
    """`risk` is the chance that a rival takes an artifact first."""
    baskets = [Basket((), 0, 0.0)]
    if not buys:
        return baskets
    view, owned = outlook.view, outlook.me.artifacts
    shopkeepers = outlook.hand.favors.count(Favor.SHOPKEEPER)
    worths = {name: artifact_worth(outlook, name, papers) for name in view.artifacts[view.level_on_sale - 1]}
    for count in range(1, min(buys, MOST_BUYS) + 1):
        for names in permutations(worths, count):
            if count > 1 and (names[0] == AltarOfGold.name or _is_second(names, worths)):
                continue
            price = sum([_price((*owned, *names[:nth]), name) for nth, name in enumerate(names)])
            worth = sum([worths[name] for name in names]) + 2 * (count > 1 and "crystal_cabinet" in names)
            helpers = min(shopkeepers, price)
            worth -= risk * count * max(worth - price * outlook.coin, 0) + helpers * outlook.favor_spent
            baskets.append(Basket(names, price - helpers, worth))
    return baskets


def _is_second(names: tuple[str, ...], worths: dict[str, float]) -> bool:
    """Of two purchases the better comes first, unless the other is the Altar, which takes what is left."""
    return names[1] != AltarOfGold.name and (worths[names[0]], names[0]) < (worths[names[1]], names[1])


def _price(owned: tuple[str, ...], name: str) -> int:
    cut = 0 if "discount_card" not in owned else 2 if owned[-1] == "discount_card" else 1
    return max(ARTIFACTS[name].cost - cut, 0)


def artifact_worth(outlook: Outlook, name: str, papers: int) -> float:
    """The points that an artifact will bring, if `papers` seals are to follow in this round."""
    card, weights = ARTIFACTS[name], outlook.weights
    worth = _effect(outlook, name, papers) + (card.points or 0)
    if "crystal_cabinet" in outlook.me.artifacts:
        return worth + 2
    if outlook.is_last_round:
        return worth
    return (
        worth + weights.purchase + weights.cabinet_ahead * ("crystal_cabinet" in outlook.view.artifacts[-1])
    )


def _effect(outlook: Outlook, name: str, papers: int) -> float:
    weights, me, view = outlook.weights, outlook.me, outlook.view
    rounds, cards = ROUNDS - outlook.round, me.ingredients
    if name in LASTING:
        per_round: float = getattr(weights, name)
        return per_round * (5 if name == "discount_card" else min(rounds + 0.7, 5))
    own = [theory for theory in view.theories if any(seal.seat == outlook.seat for seal in theory.seals)]
    match name:
        case "amulet_of_rhetoric":
            return outlook.change(5) + weights.amulet_of_rhetoric
        case "hypnotic_amulet":
            return weights.hypnotic_amulet
        case "seal_of_authority":
            return 2 * min(
                min(papers, 2) * 0.7 + rounds * weights.seal_of_authority, len(INGREDIENTS) - 1 - len(own)
            )
        case "thinking_cap":
            bits = min(outlook.belief.doubt, 2.2 * min(cards // 2, 2))
            return weights.thinking_cap * bits * outlook.bit(before_publishing=True)
        case "witchs_trunk":
            return weights.witchs_trunk * (outlook.cards[cards // 2 + 7] - outlook.cards[cards // 2])
        case "crystal_cabinet":
            return 2 * (len(me.artifacts) + 1)
        case "feather_in_cap":
            actions = outlook.pending(Space.EXHIBIT) if view.question and view.question.space else 2
            return 0.9 * len(kinds_shown(best_show(outlook, packed(outlook.hand.ingredients), actions)))
        case "magic_mirror":
            return (me.reputation + papers + min(cards, 6) * 0.6) / 5 - 0.4
        case "wisdom_idol":
            cells = outlook.belief.cells
            return sum(
                [cells[each.ingredient.position][each.alchemical.position] for each in own]
            ) + 0.8 * min(papers, 2)
    # An artifact that the bot has never heard of is taken to be fairly priced.
    card = ARTIFACTS[name]
    return 0.0 if name == AltarOfGold.name else max(card.cost * 0.8 - (card.points or 0), 0)


def buy(outlook: Outlook) -> list[Option]:
    question, gold, legal = outlook.view.question, outlook.me.gold, outlook.view.moves
    assert question
    purse = Purse.as_declared(outlook, extra_buys=bool(question.extra))
    nothing = max(purse.after(purse.baskets[0], gold))
    best: dict[str, float] = {}
    for basket in purse.baskets[1:]:
        worth = max(purse.after(basket, gold)) - nothing
        best[basket.artifacts[0]] = max(worth, best.get(basket.artifacts[0], worth))
    options = [outlook.forgo()]
    shopkeepers = outlook.hand.favors.count(Favor.SHOPKEEPER)
    for name, worth in best.items():
        move = Buy(name, min(shopkeepers, _price(outlook.me.artifacts, name)))
        if move in legal:
            options.append((worth, (move,)))
    return options


def altar(outlook: Outlook) -> list[Option]:
    purse, gold = Purse.as_declared(outlook), outlook.me.gold
    *payments, nothing = outlook.view.moves
    # Only the papers are still to be paid for.
    purse.baskets = purse.baskets[:1]
    paying: list[Option] = [
        (paid + purse.worth(gold - paid), (move,)) for paid, move in enumerate(payments, 1)
    ]
    return [(purse.worth(gold), (nothing,)), *paying]
