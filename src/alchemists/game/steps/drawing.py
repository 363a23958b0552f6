"""Drawing cards into a hand, and the Herbalist, who must be played as soon as she is drawn."""

from __future__ import annotations

from alchemists.game.components import HERBALIST_DISCARDS, HERBALIST_DRAWS, Favor
from alchemists.game.decks import deal_favors, deal_ingredients, discard, spend_favor
from alchemists.game.events import Discarded, Drew, FavorPlayed, YouDiscarded, YouDrew
from alchemists.game.mixing import missing_card
from alchemists.game.moves import AnyMove, Discard, IllegalMove
from alchemists.game.questions import DiscardQuestion, Question
from alchemists.game.state import GameStep, State, in_order, without
from alchemists.game.steps.asking import Turn

_HERBALIST = Favor.HERBALIST


def draw(state: State, seat: int, ingredients: int = 0, favors: int = 0) -> None:
    player = state.players[seat]
    new_ingredients = deal_ingredients(state, ingredients) if ingredients else ()
    new_favors = deal_favors(state, favors) if favors else ()
    if new_ingredients:
        player.ingredients = in_order(player.ingredients + new_ingredients)
    if new_favors:
        player.favors = in_order(player.favors + new_favors)
        state.stack.append(PlayHerbalists(seat))
    if new_ingredients or new_favors:
        state.events.append(Drew(seat, len(new_ingredients), len(new_favors)))
        state.events.append(YouDrew(seat, new_ingredients, new_favors))


class PlayHerbalists(GameStep, frozen=True):
    """Plays one and looks again, so that the stack never tells how many a hand holds."""

    seat: int

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        if _HERBALIST not in player.favors:
            return
        state.events.append(FavorPlayed(self.seat, Favor.HERBALIST))
        draw(state, self.seat, HERBALIST_DRAWS)
        state.then(Discarding(self.seat, min(HERBALIST_DISCARDS, len(player.ingredients))), self)


class Discarding(Turn, frozen=True, tag="discard"):
    left: int

    def seats(self, state: State) -> list[int]:
        return [self.seat] if self.left > 0 else []

    def run(self, state: State) -> None:
        spend_favor(state, state.players[self.seat], Favor.HERBALIST)
        # At the start, other hands are checked next, and finding no Herbalist there is news too.
        if any(isinstance(step, PlayHerbalists) and step.seat != self.seat for step in state.stack):
            state.irreversible = True

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return tuple(map(Discard, dict.fromkeys(state.players[seat].ingredients)))

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Discard)
        discard(state, state.players[seat], move.ingredient)
        state.events.append(Discarded(seat))
        state.events.append(YouDiscarded(seat, move.ingredient))
        state.then(Discarding(seat, self.left - 1))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        return missing_card(state.players[seat], move.ingredient) if isinstance(move, Discard) else None

    def is_forced(self, state: State, seat: int) -> bool:
        return len(state.players[seat].ingredients) == 1

    def question(self) -> Question:
        return DiscardQuestion(self.left)

    def assume(self, state: State) -> None:
        state.favor_deck = without(state.favor_deck, Favor.HERBALIST)
        state.players[self.seat].favors += (Favor.HERBALIST,)
