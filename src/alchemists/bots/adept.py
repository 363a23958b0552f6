"""The adept weighs its candidate moves in points, one kind of question at a time, and takes the best."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from operator import attrgetter
from random import Random
from typing import Self, assert_never

from alchemists.alchemy import Alchemical, Ingredient
from alchemists.bots import (
    asides,
    cards,
    debunking,
    declaring,
    exhibiting,
    ordering,
    publishing,
    revising,
    selling,
    shopping,
)
from alchemists.bots.base import legal_moves
from alchemists.bots.belief import Belief, exact_belief
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.situations import heeded, remembered
from alchemists.bots.trust import Credence, Witness, testimony
from alchemists.bots.weights import Weights
from alchemists.game import Move, View
from alchemists.game import questions as asked
from alchemists.game.cards.level_1 import BootsOfSpeed
from alchemists.game.moves import (
    PASS,
    Assistant,
    Associate,
    Endorse,
    Exhibit,
    Offer,
    Place,
    Publish,
    Revise,
    ReviseAlchemical,
)

# How much a bot likes some moves for their own sake, in points.
Taste = Callable[[View, tuple[Move, ...]], float]

_TUNED = Weights()
# A bot with a taste chooses among this many layouts of its cubes.
_LAYOUTS_TO_TASTE = 7
# What of a question seeds the dice. Another list would give every seed other games.
_SEEDING = ("kind", "space", "extra", "potion", "guarantee", "ingredient", "alchemical", "left", "mixer")
_worth = attrgetter("worth")
_setting = attrgetter("seat", "round", "facts", "theories", "ingredient_row")


class Adept:
    def __init__(
        self, seed: int | None = None, weights: Weights | None = None, taste: Taste | None = None
    ) -> None:
        self.weights, self.taste = weights or _TUNED, taste
        self._seed = Random().getrandbits(64) if seed is None else seed
        self._asked: View | None = None
        self._moves: tuple[Move, ...] = ()
        self._told: dict[int | None, Credence | None] = {}

    def choose(self, view: View) -> Move:
        # Going on with a plan only saves time: asked afresh in the middle of one, the bot plans the rest.
        goes_on = self._asked and len(self._moves) > 1 and _follows(self._asked, self._moves, view)
        self._asked, self._moves = view, self._moves[1:] if goes_on else self.plan(view)
        return self._moves[0]

    def dice(self, view: View) -> Random:
        """Randomness for one decision. It depends on the seed and the view, not on earlier decisions."""
        assert view.question
        fields = ", ".join([f"{name}={getattr(view.question, name)!r}" for name in _SEEDING])
        return Random(
            f"({self._seed}, {view.seat}, {view.round}, Question({fields}), {view.hand}, {len(view.facts)})"
        )

    def plan(self, view: View) -> tuple[Move, ...]:
        """The next move, and those that finish the same action."""
        if len(legal_moves(view)) == 1:
            return view.moves
        return max(self.options(view, _LAYOUTS_TO_TASTE if self.taste else 1), key=_worth).moves

    def options(self, view: View, layouts: int) -> list[Candidate]:
        """The candidates with the bot's taste in their worth. A declaration has up to `layouts` of them."""
        is_declaring = isinstance(view.question, asked.DeclareQuestion)
        every = declaring.declare(self.outlook(view), layouts) if is_declaring else self.candidates(view)
        if not self.taste:
            return every
        return [Candidate(each.worth + self.taste(view, each.moves), each.moves) for each in every]

    def candidates(self, view: View) -> list[Candidate]:
        assert view.question
        outlook = self.outlook(view)
        # A declaration keeps the worths of its layouts by itself.
        is_declaring = isinstance(view.question, asked.DeclareQuestion)
        candidates = declaring.declare(outlook) if is_declaring else [*_weigh(outlook)]
        if view.question.extra == BootsOfSpeed.name and PASS in view.moves:
            candidates.append(Candidate(asides.boots_later(outlook, view.question.space), (PASS,)))
        return candidates

    def outlook(self, view: View) -> Outlook:
        return Outlook(view, self.belief(view), self.weights)

    def belief(self, view: View) -> Belief:
        return exact_belief(view.facts, self.testimony(view))

    def testimony(self, view: View) -> tuple[Witness, ...]:
        return testimony(view, self.weights, self._told.get(view.seat))

    def told(self, seat: int | None, credence: Credence | None) -> Self:
        """A copy which, in that seat alone, believes the rivals' seals as far as it is told to."""
        twin = copy(self)
        twin._told = {seat: credence}
        return twin


def _follows(before: View, moves: tuple[Move, ...], view: View) -> bool:
    """Whether the first move of a plan, and nothing else, has led from one view to the other."""
    if _setting(before) != _setting(view) or moves[1] not in view.moves:
        return False
    assert view.seat is not None
    question = view.question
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
                isinstance(question, asked.SellMixQuestion | asked.ExhibitMixQuestion)
                and question.potion is potion
            )
        case Publish(ingredient, alchemical):
            return (
                isinstance(question, asked.SealQuestion)
                and question.ingredient is ingredient
                and question.alchemical is alchemical
            )
        case Endorse(ingredient):
            return isinstance(question, asked.SealQuestion) and question.ingredient is ingredient
        case Revise(ingredient):
            same = next(each.alchemical for each in view.theories if each.ingredient is ingredient)
            return _is_resealing(question, ingredient, same)
        case ReviseAlchemical(ingredient, alchemical):
            return _is_resealing(question, ingredient, alchemical)
    return False


def _is_resealing(question: asked.Question | None, ingredient: Ingredient, alchemical: Alchemical) -> bool:
    return (
        isinstance(question, asked.ResealQuestion)
        and question.ingredient is ingredient
        and question.alchemical is alchemical
    )


@remembered(heeded)
def _weigh(outlook: Outlook) -> list[Candidate]:
    question = outlook.view.question
    assert question
    match question:
        case asked.KeepQuestion():
            return asides.keep(outlook)
        case asked.DiscardQuestion():
            return cards.discard(outlook)
        case asked.OrderQuestion():
            return ordering.order(outlook)
        case asked.DeclareQuestion():
            return declaring.declare(outlook)
        case asked.ForageQuestion():
            return cards.forage(outlook)
        case asked.TransmuteQuestion():
            return cards.transmute(outlook)
        case asked.CustodianQuestion() | asked.StudentQuestion() | asked.DrinkQuestion():
            return cards.experiment(outlook)
        case asked.BidQuestion():
            return selling.bid(outlook)
        case asked.OfferQuestion():
            return selling.offer(outlook)
        case asked.SellMixQuestion():
            return selling.sell_mix(outlook, question)
        case asked.BuyQuestion():
            return shopping.buy(outlook, is_extra=bool(question.extra))
        case asked.DebunkQuestion():
            return debunking.debunk(outlook)
        case asked.ResealQuestion():
            return revising.reseal(outlook, question)
        case asked.PublishQuestion():
            return publishing.publish(outlook)
        case asked.SealQuestion():
            return publishing.seal(outlook, question)
        case asked.GrantQuestion():
            return publishing.grant(outlook)
        case asked.ExhibitQuestion():
            return exhibiting.exhibit(outlook)
        case asked.ExhibitMixQuestion():
            return exhibiting.exhibit_mix(outlook, question)
        case asked.PeriscopeQuestion():
            return asides.periscope(outlook, question)
        case asked.ThinkingCapQuestion():
            return cards.thinking_cap(outlook, question)
        case asked.AltarQuestion():
            return shopping.altar(outlook)
        case asked.SetAsideQuestion():
            return asides.set_aside(outlook)
        case _:
            assert_never(question)
