"""Whether the cubes that a player has placed can be paid for, if all goes as well as it can.

The engine plays the round in a sampled game, with no rival in the way and with the best of luck.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from alchemists.alchemy import Ingredient, Potion, Quality
from alchemists.game import Game, View, moves
from alchemists.game.components import Favor, Space
from alchemists.game.events import Lack
from alchemists.game.moves import DECLINE, AnyMove
from alchemists.game.state import State
from alchemists.game.steps.asking import Action, PromisedMix
from alchemists.game.steps.declaring import Declaring
from alchemists.game.steps.rounds import EndRound
from alchemists.preview.trying import asking, sampled, solution_making

# Those that a better plan can mend.
_WARNED_OF = ("card", "cards", "gold", "artifact", "theory", "seal")
# Those that can still help once favors have been bought.
_LUCKY_FAVORS = (Favor.SHOPKEEPER, Favor.HERBALIST)
# A move that leaves something to chance is tried this often with each, to see the ways in which it can fall.
_TRIES = 4


class Waste(NamedTuple):
    space: Space
    lacks: Lack


def wasted_actions(view: View) -> list[Waste]:
    """The declared actions that must be declined if the earlier ones are carried out."""
    assert view.seat is not None
    state = sampled(view)
    state.stack = [step for step in state.stack if not isinstance(step, Declaring | EndRound)]
    for space, placements in state.placements.items():
        state.placements[space] = tuple(each for each in placements if each.seat == view.seat)
    for seat, player in enumerate(state.players):
        if seat != view.seat:
            player.artifacts = ()
    return list(dict.fromkeys(_Rehearsal(view.seat).least_waste(state)))


class _Rehearsal:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._known: dict[Hashable, list[Waste]] = {}

    def least_waste(self, state: State) -> list[Waste]:
        if Game(state).is_over:
            return []
        means = self._means(state)
        if means not in self._known:
            self._known[means] = self._try_each_way(state)
        return self._known[means]

    def _try_each_way(self, state: State) -> list[Waste]:
        step = asking(state)
        legal = step.moves(state, self._seat)
        wasted: list[Waste] = []
        if isinstance(step, Action) and legal == (DECLINE,):
            lack = step.lack(state, state.players[self._seat])
            wasted = [Waste(step.space, lack)] if lack in _WARNED_OF else []
        elif isinstance(step, Action) and step.space is Space.DEBUNK:
            # It takes no gold and no card, so nothing later hangs on it.
            legal = legal[-1:]
        else:
            legal = tuple(move for move in legal if move != DECLINE)
        endings = []
        for move in {_kind(move): move for move in legal}.values():
            for then in self._with_luck(state, move):
                endings.append(self.least_waste(then))
                if not endings[-1]:
                    return wasted
        return wasted + min(endings, key=lambda rest: (len(rest), [-each.space.position for each in rest]))

    def _with_luck(self, state: State, move: AnyMove) -> Iterator[State]:
        """Sales are exact, experiments are harmless, and the decks give what is needed."""
        lucky, step = state.copy(), asking(state)
        if isinstance(move, moves.Mix):
            potion = step.potion if isinstance(step, PromisedMix) else Potion.NEUTRAL
            lucky.solution = solution_making(move.first, move.second, potion)
        hand, deck = state.players[self._seat].ingredients, state.ingredient_deck + state.ingredient_discards
        lucky.ingredient_deck, lucky.ingredient_discards = _new_kinds_first(deck, hand), ()
        for wanted in _LUCKY_FAVORS * _TRIES:
            then = lucky.copy()
            favors = lucky.favor_deck + lucky.favor_discards
            then.favor_deck = tuple(
                sorted(favors, key=lambda each: (each is not wanted, each not in _LUCKY_FAVORS))
            )
            then.favor_discards = ()
            Game(then).play(self._seat, move)
            yield then
            if then.rolls == lucky.rolls and len(then.favor_deck) == len(favors):
                return
            lucky.rolls = then.rolls

    def _means(self, state: State) -> Hashable:
        """Positions that are alike in these can pay for the same actions."""
        player = state.players[self._seat]
        twins = tuple(sorted(Counter(player.ingredients).values()))
        # Which theories bear the player's seals decides the grants, and so the gold for the next one.
        board = state.theories if state.placements.get(Space.PUBLISH) else ()
        spent = sum(map(len, state.placements.values())), player.artifacts_used
        return tuple(state.stack), spent, player.gold, twins, player.favors, player.artifacts, board


def _new_kinds_first(deck: tuple[Ingredient, ...], hand: tuple[Ingredient, ...]) -> tuple[Ingredient, ...]:
    held = Counter(hand)
    ranked = [(held[card] + nth, card) for card, copies in Counter(deck).items() for nth in range(copies)]
    return tuple([card for _, card in sorted(ranked)])


def _kind(move: AnyMove) -> Hashable:
    """Moves of one kind cost and bring the same, so one of them is enough to try."""
    match move:
        case moves.Offer():
            return move.guarantee is Quality.EXACT, move.merchants
        case moves.Publish():
            return move.ingredient
        case moves.PutSeal() | moves.Exhibit():
            return move.verb
    return move
