"""A seat's coming actions in this round, and how things would stand at each if its plan went well."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from alchemists.alchemy import Ingredient, Potion
from alchemists.game import View, moves
from alchemists.game.components import Favor, Space
from alchemists.game.events import YouDrew, YouGotBack
from alchemists.game.notation import parse_move
from alchemists.game.state import State, in_order, without
from alchemists.game.steps.asking import Action
from alchemists.game.steps.declaring import Declaring
from alchemists.game.steps.resolving import ACTIONS, ResolveSpace
from alchemists.game.steps.sell import Bidding, sale_prices
from alchemists.game.steps.transmute import transmutation_gains
from alchemists.game.view import view_of
from alchemists.preview.plans import PLANNED_WITH, Way, is_legal
from alchemists.preview.trying import ANY_SOLUTION, after, asking, solution_making


class ActionSlot(NamedTuple):
    """A seat's `nth` action on a space."""

    space: Space
    nth: int


# It is a question of its own, before the sale.
BID = ActionSlot(Space.SELL, 0)


def coming(state: State, seat: int) -> list[ActionSlot]:
    """The actions that can be planned, in their order. The one that is being asked for is among them."""
    return [slot for slot in _waiting(state, seat) if slot.space in PLANNED_WITH]


def asked_now(state: State, seat: int) -> ActionSlot | None:
    return next((slot for slot in coming(state, seat)[:1] if state.stack[-1] == _step(slot, seat)), None)


def _step(slot: ActionSlot, seat: int) -> Bidding | Action:
    return Bidding() if slot == BID else ACTIONS[slot.space](seat)


def _waiting(state: State, seat: int) -> Iterator[ActionSlot]:
    if Declaring(seat) in state.stack:
        return
    for space in Space:
        # The cubes stay on the board while a second half or an artifact's question is open.
        begun = ResolveSpace(space, lift_first=True) in state.stack
        waiting = state.placements.get(space, ())
        if begun and state.stack[-1] != ACTIONS[space](waiting[0].seat):
            waiting = waiting[1:]
        own = [ActionSlot(space, each.nth) for each in waiting if each.seat == seat]
        if own and space is Space.SELL and _may_bid(state, seat):
            yield BID
        yield from own


def _may_bid(state: State, seat: int) -> bool:
    rivals = len(state.placements[Space.SELL]) > 1 or any(isinstance(step, Declaring) for step in state.stack)
    return rivals and Bidding() in state.stack and state.players[seat].bid is None


def foresee(
    now: State, seat: int, plan: Mapping[ActionSlot, Sequence[Way]]
) -> Iterator[tuple[ActionSlot, State]]:
    """Each coming action with a state that asks for it. `now` is a sampled game.

    It is hopeful, so that all that may become possible can be planned: the hand has every card that the
    plan may take from the row, and a sale or a transmutation has paid its best. Drawn cards are left out.
    """
    state, hoped = now.copy(), list[Ingredient]()
    if (sealed := state.players[seat].bid) is not None:
        state.players[seat].discount = sealed
    for slot in _waiting(now, seat):
        state = state.copy()
        if slot.space is not Space.FORAGE:
            _take(state, seat, hoped)
            hoped = []
        _ask(state, seat, slot)
        if slot.space in PLANNED_WITH:
            yield slot, state
        if ways := [way for way in plan.get(slot, ()) if is_legal(state, seat, way)]:
            state = _after(state, seat, ways[0])
            others = (parse_move(way[0]) for way in ways[1:])
            hoped += [move.ingredient for move in others if isinstance(move, moves.Take)]
        elif slot != BID:
            state = _after_unplanned(state, seat, slot.space)


def view_at(state: State, seat: int) -> View:
    """Of a state that `foresee` gave."""
    step = asking(state)
    return view_of(state, seat, step, step.moves(state, seat))


def _ask(state: State, seat: int, slot: ActionSlot) -> None:
    """Clears the board of what comes before this action."""
    space = slot.space
    later = {each: cubes for each, cubes in state.placements.items() if each.position >= space.position}
    if slot != BID:
        place = [(each.seat, each.nth) for each in later[space]].index((seat, slot.nth))
        later[space] = later[space][place:]
    state.placements, state.stack = later, [_step(slot, seat)]


def _take(state: State, seat: int, cards: Sequence[Ingredient]) -> None:
    player = state.players[seat]
    for card in cards:
        if card in state.ingredient_row and card not in player.ingredients:
            state.ingredient_row = without(state.ingredient_row, card)
            player.ingredients = in_order((*player.ingredients, card))


def _after(before: State, seat: int, way: Way) -> State:
    """A sale or an exhibit succeeds, and an experiment does no harm. Nothing made up for that is kept."""
    if isinstance(bid := parse_move(way[0]), moves.Bid):
        state = before.copy()
        state.players[seat].discount = bid.discount
        return state
    state, made = before, Potion.NEUTRAL
    for move in map(parse_move, way):
        made = move.potion if isinstance(move, moves.Offer | moves.Exhibit) else made
        fitting = solution_making(move.first, move.second, made) if isinstance(move, moves.Mix) else None
        state = after(state, seat, move, fitting or ANY_SOLUTION)
    was, player = before.players[seat], state.players[seat]
    for event in state.events:
        if isinstance(event, YouDrew):
            for card in event.ingredients:
                player.ingredients = without(player.ingredients, card)
            for favor in event.favors:
                player.favors = without(player.favors, favor)
        elif isinstance(event, YouGotBack):
            player.ingredients = without(player.ingredients, event.ingredient)
    player.facts, player.results, player.made = was.facts, was.results, was.made
    player.last_mix, player.returned = was.last_mix, was.returned
    return state


def _after_unplanned(before: State, seat: int, space: Space) -> State:
    state = before.copy()
    player = state.players[seat]
    if space is Space.SELL:
        player.gold += max(sale_prices(player, player.discount).values(), default=0)
    elif space is Space.TRANSMUTE:
        player.gold += sum(gain.amount for gain in transmutation_gains(player.favors.count(Favor.SAGE)))
    return state
