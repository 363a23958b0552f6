"""The artifacts of rounds 4 and 5."""

from __future__ import annotations

from collections import Counter

from alchemists.alchemy.elements import Ingredient
from alchemists.game.decks import assume_held
from alchemists.game.events import Passed, Reason
from alchemists.game.hooks import Artifact
from alchemists.game.ledger import change_reputation
from alchemists.game.mixing import missing_card, mix, mixes
from alchemists.game.moves import PASS, AnyMove, IllegalMove, Mix
from alchemists.game.questions import Question, ThinkingCapQuestion
from alchemists.game.state import State
from alchemists.game.steps.asking import Turn
from alchemists.game.steps.drawing import draw


class AmuletOfRhetoric(Artifact, name="amulet_of_rhetoric", level=2, cost=4, points=0):
    reputation = 5

    def when_bought(self, state: State, seat: int) -> None:
        change_reputation(state, seat, Reason("artifact", self.reputation, self.name))


class HypnoticAmulet(Artifact, name="hypnotic_amulet", level=2, cost=3, points=1):
    favors = 4

    def when_bought(self, state: State, seat: int) -> None:
        draw(state, seat, favors=self.favors)


class SealOfAuthority(Artifact, name="seal_of_authority", level=2, cost=4, points=0):
    bonus = 2

    def seal_bonus(self) -> int:
        return self.bonus


class SilverChalice(Artifact, name="silver_chalice", level=2, cost=4, points=6):
    pass


class ThinkingCap(Artifact, name="thinking_cap", level=2, cost=4, points=1):
    def when_bought(self, state: State, seat: int) -> None:
        state.then(Thinking(seat, second=False))


class Thinking(Turn, frozen=True, tag="thinking_cap"):
    second: bool

    def _free_cards(self, state: State) -> tuple[Ingredient, ...]:
        player = state.players[self.seat]
        return tuple(
            (Counter(player.ingredients) - Counter(player.last_mix if self.second else ())).elements()
        )

    def seats(self, state: State) -> list[int]:
        return [self.seat] if len(state.players[self.seat].ingredients) >= (4 if self.second else 2) else []

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return (*mixes(self._free_cards(state)), PASS)

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        if not isinstance(move, Mix):
            state.events.append(Passed(seat, ThinkingCap.name))
            return
        mix(state, seat, move, None)
        if not self.second:
            state.then(Thinking(seat, second=True))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Mix):
            return None
        return missing_card(state.players[seat], move.first, move.second) or IllegalMove("card_already_mixed")

    def question(self) -> Question:
        return ThinkingCapQuestion(1 if self.second else 2, extra=ThinkingCap.name)

    def assume(self, state: State) -> None:
        player = state.players[self.seat]
        if self.second:
            assume_held(state, player, *player.last_mix)


class WitchsTrunk(Artifact, name="witchs_trunk", level=2, cost=3, points=2):
    ingredients = 7

    def when_bought(self, state: State, seat: int) -> None:
        draw(state, seat, ingredients=self.ingredients)

    def order_ingredients(self, count: int) -> int:
        return 0
