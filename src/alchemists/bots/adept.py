"""The adept weighs its options in points, one kind of question at a time, and takes the best."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter, itemgetter
from random import Random

from alchemists.bots import cards, debunking, declaring, exhibiting, publishing, selling, shopping
from alchemists.bots.base import legal_moves
from alchemists.bots.belief import Belief, exact_belief
from alchemists.bots.outlook import Option, Outlook
from alchemists.bots.trust import testimony
from alchemists.bots.uses import lessons
from alchemists.bots.weights import Weights
from alchemists.game import Move, View
from alchemists.game.components import Favor, Space
from alchemists.game.moves import (
    PASS,
    PEEK,
    SET_ASIDE,
    Assistant,
    Associate,
    Endorse,
    Exhibit,
    Grant,
    Keep,
    Offer,
    Place,
    Publish,
)
from alchemists.game.questions import (
    ExhibitMixQuestion,
    PeriscopeQuestion,
    SealQuestion,
    SellMixQuestion,
)

_FAVORS = {
    Favor.ASSISTANT: 1.5,
    Favor.HERBALIST: 1.4,
    Favor.CUSTODIAN: 1.0,
    Favor.SHOPKEEPER: 1.3,
    Favor.SAGE: 1.2,
    Favor.BARMAID: 1.25,
    Favor.MERCHANT: 1.1,
    Favor.ASSOCIATE: 0.8,
    Favor.PUBLISHER: 0.7,
}


class Adept:
    def __init__(self, seed: int | None = None, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()
        self._seed = Random().getrandbits(64) if seed is None else seed
        self._asked: View | None = None
        self._moves: tuple[Move, ...] = ()

    def choose(self, view: View) -> Move:
        # Going on with a plan only saves time: asked afresh in the middle of one, the bot plans the rest.
        goes_on = self._asked and len(self._moves) > 1 and _follows(self._asked, self._moves, view)
        self._asked, self._moves = view, self._moves[1:] if goes_on else self.plan(view)
        return self._moves[0]

    def dice(self, view: View) -> Random:
        """Randomness for one decision. It depends on the seed and the view, not on earlier decisions."""
        assert view.question
        asked = ", ".join(f"{name}={value!r}" for name, value in view.question.to_dict().items())
        return Random(
            f"({self._seed}, {view.seat}, {view.round}, Question({asked}), {view.hand}, {len(view.facts)})"
        )

    def plan(self, view: View) -> tuple[Move, ...]:
        """The next move, and those that finish the same action."""
        if len(legal_moves(view)) == 1:
            return view.moves
        return max(self.options(view), key=itemgetter(0))[1]

    def options(self, view: View) -> list[Option]:
        assert view.question
        outlook = self.outlook(view)
        weigh = _QUESTIONS.get(view.question.kind)
        if weigh is None:
            # A question of some new card: using it beats passing, which stands last.
            dice = self.dice(view)
            return [(dice.random() * (move != PASS), (move,)) for move in view.moves]
        options = weigh(outlook)
        if view.question.extra == "boots_of_speed" and PASS in view.moves:
            options.append((_boots_later(outlook), (PASS,)))
        return options

    def outlook(self, view: View) -> Outlook:
        return Outlook(view, self.belief(view), self.weights)

    def belief(self, view: View) -> Belief:
        return exact_belief(view.facts, testimony(view, self.weights))


def _follows(before: View, moves: tuple[Move, ...], view: View) -> bool:
    """Whether the first move of a plan, and nothing else, has led from one view to the other."""
    same = attrgetter("seat", "round", "facts", "theories", "ingredient_row")
    if same(before) != same(view) or moves[1] not in view.moves:
        return False
    assert view.seat is not None
    assert view.question
    then, now = before.players[view.seat], view.players[view.seat]
    match moves[0]:
        case Place(space):
            return sorted(now.declared) == sorted((*then.declared, space))
        case Assistant():
            return now.declared == then.declared and now.cubes > then.cubes
        case Associate(space):
            return now.declared == then.declared and space in now.associates
        case Offer(potion) | Exhibit(potion):
            return (
                isinstance(view.question, SellMixQuestion | ExhibitMixQuestion)
                and view.question.potion is potion
            )
        case Publish(ingredient, alchemical):
            return isinstance(view.question, SealQuestion) and (
                view.question.ingredient,
                view.question.alchemical,
            ) == (ingredient, alchemical)
        case Endorse(ingredient):
            return isinstance(view.question, SealQuestion) and view.question.ingredient is ingredient
    return False


def _keep(outlook: Outlook) -> list[Option]:
    return [(_FAVORS[move.favor], (move,)) for move in outlook.view.moves if isinstance(move, Keep)]


def _grant(outlook: Outlook) -> list[Option]:
    """Takes the tile with most points; of equals, the one that a third seal is least likely to win later."""
    sealed, cells = publishing.Desk(outlook).sealed, outlook.belief.cells
    options: list[Option] = []
    for move in outlook.view.moves:
        assert isinstance(move, Grant)
        tile = outlook.view.grant_tiles[move.tile - 1]
        later = max([max(cells[each.position]) for each in tile.ingredients if each not in sealed], default=3)
        options.append((tile.points - later, (move,)))
    return options


def _periscope(outlook: Outlook) -> list[Option]:
    view = outlook.view
    assert isinstance(view.question, PeriscopeQuestion)
    # One card of a mix says much only if the potion is known and colored.
    potions = view.players[view.question.mixer].results[-1].potions
    is_clear = len(potions) == 1 and potions[0].color is not None
    tests = (Space.STUDENT, Space.DRINK, Space.EXHIBIT)
    more = sum([each.seat != outlook.seat for space in tests for each in view.placements.get(space, ())])
    more -= view.players[view.question.mixer].results[-1].space in tests
    return [(1.0 if is_clear else 0.1, (PEEK,)), (0.5 * (more > 0), (PASS,))]


def _set_aside(outlook: Outlook) -> list[Option]:
    is_new = outlook.hand.returned not in outlook.hand.set_aside
    is_needed = outlook.pending(Space.EXHIBIT) > 1 and outlook.me.ingredients < 3
    return [(float(is_new and not is_needed), (SET_ASIDE,)), (0.5, (PASS,))]


def _boots_later(outlook: Outlook) -> float:
    """What the Boots' one extra action could bring on a later space of this round."""
    worths, me = [0.0], outlook.me
    assert outlook.view.question
    now = outlook.view.question.space
    mixes = sum(
        map(outlook.pending, (Space.CUSTODIAN, Space.SELL, Space.STUDENT, Space.DRINK, Space.EXHIBIT))
    )
    spare = me.ingredients - mixes * outlook.cards_per_mix - outlook.pending(Space.TRANSMUTE)
    if spare < 0 and now is Space.FORAGE:
        return 0.0
    if papers := outlook.pending(Space.PUBLISH):
        series = publishing.Desk(outlook).series(papers + 1)
        if sum([each.price for each in series]) <= me.gold + 3 * outlook.pending(Space.SELL):
            worths += [each.worth - each.price * outlook.coin for each in series[papers:]]
    if spare >= 2 and outlook.pending(Space.EXHIBIT):
        worths.append(1.5)
    if spare >= 2 and outlook.pending(Space.STUDENT) + outlook.pending(Space.DRINK):
        worths.append(0.6 * max(lessons(outlook)) * outlook.bit() - outlook.cards[2])
    return max(worths)


_QUESTIONS: dict[str, Callable[[Outlook], list[Option]]] = {
    "keep": _keep,
    "discard": cards.discard,
    "order": declaring.order,
    "declare": declaring.declare,
    "forage": cards.forage,
    "transmute": cards.transmute,
    "custodian": cards.experiment,
    "bid": selling.bid,
    "offer": selling.offer,
    "sell_mix": selling.sell_mix,
    "buy": shopping.buy,
    "debunk": debunking.debunk,
    "publish": publishing.publish,
    "seal": publishing.seal,
    "grant": _grant,
    "student": cards.experiment,
    "drink": cards.experiment,
    "exhibit": exhibiting.exhibit,
    "exhibit_mix": exhibiting.exhibit_mix,
    "periscope": _periscope,
    "thinking_cap": cards.thinking_cap,
    "altar": shopping.altar,
    "set_aside": _set_aside,
}
