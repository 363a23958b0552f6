"""The cauldron: every mix of the game goes through `mix`."""

from __future__ import annotations

from functools import cache

from alchemists.alchemy.elements import PAIRS, Ingredient, Potion, quality_of
from alchemists.alchemy.facts import Fact, Makes
from alchemists.game.chance import pick
from alchemists.game.components import CARDS_PER_MIX, Space
from alchemists.game.decks import give_up
from alchemists.game.events import Mixed, YouGotBack, YouMixed
from alchemists.game.hooks import ARTIFACTS, owned
from alchemists.game.moves import AnyMove, IllegalMove, Mix
from alchemists.game.public import PublicPlayer
from alchemists.game.records import Result
from alchemists.game.state import Player, State, in_order

MIXES = tuple(Mix(*pair) for pair in PAIRS)


def mixes(hand: tuple[Ingredient, ...]) -> tuple[AnyMove, ...]:
    return _mixes(frozenset(hand))


@cache
def _mixes(kinds: frozenset[Ingredient]) -> tuple[AnyMove, ...]:
    return tuple(move for move in MIXES if move.first in kinds and move.second in kinds)


def missing_card(player: Player, *ingredients: Ingredient) -> IllegalMove | None:
    for ingredient in ingredients:
        if ingredient not in player.ingredients:
            return IllegalMove("not_in_hand", ingredient=ingredient)
    return None


def mix(state: State, seat: int, move: Mix, space: Space | None, offered: Potion | None = None) -> Result:
    """Asks the reader and tells the table. With `offered`, it is a sale: all learn only the quality."""
    player = state.players[seat]
    potion = state.solution.mix(move.first, move.second)
    state.irreversible = True
    if offered:
        result = Result(state.round, space, None, offered, quality_of(potion, offered))
    else:
        result = Result(state.round, space, potion)
    potions = result.potions
    if len(potions) == 1 and potion not in player.made:
        player.made = in_order((*player.made, potion))
    player.results += (result,)
    player.last_mix = (move.first, move.second)
    learn(player, Makes(move.first, move.second, potions))
    state.events.append(YouMixed(seat, move.first, move.second))
    state.events.append(Mixed(seat, result))
    return result


def cards_per_mix(player: PublicPlayer) -> int:
    count = CARDS_PER_MIX
    for artifact in owned(player):
        count = artifact.cards_per_mix(count)
    return count


def use_up(state: State, seat: int) -> tuple[Ingredient, ...]:
    """Ends an action's mix: takes its cards from the hand, and gives them to the caller to put away."""
    player = state.players[seat]
    cards = player.last_mix if cards_per_mix(player) > 1 else (pick(state, player.last_mix),)
    player.returned = None
    for card in player.last_mix:
        if card in cards:
            give_up(player, card)
        else:
            player.returned = card
            state.events.append(YouGotBack(seat, card))
    for owner, other in enumerate(state.players):
        for artifact in other.artifacts:
            ARTIFACTS[artifact].after_mix(state, owner, seat)
    return cards


def mix_and_discard(
    state: State, seat: int, move: Mix, space: Space, offered: Potion | None = None
) -> Result:
    result = mix(state, seat, move, space, offered)
    state.ingredient_discards += use_up(state, seat)
    return result


def learn(player: Player, fact: Fact) -> None:
    if fact not in player.facts:
        player.facts += (fact,)
