"""The artifacts of rounds 1 to 3."""

from __future__ import annotations

from alchemists.alchemy.elements import Potion
from alchemists.alchemy.facts import Has
from alchemists.game.chance import pick
from alchemists.game.components import ROUNDS, Space
from alchemists.game.events import Passed, YouSaw
from alchemists.game.hooks import Artifact
from alchemists.game.mixing import learn
from alchemists.game.moves import PASS, PEEK, AnyMove
from alchemists.game.public import PublicPlayer
from alchemists.game.questions import PeriscopeQuestion, Question
from alchemists.game.state import State
from alchemists.game.steps.asking import Turn, use_artifact
from alchemists.game.steps.resolving import ACTIONS

_ALL_BUT_SELLING = tuple(space for space in Space if space is not Space.SELL)


class BootsOfSpeed(Artifact, name="boots_of_speed", level=1, cost=4, points=2):
    def after_space(self, state: State, seat: int, space: Space) -> None:
        player = state.players[seat]
        if space in player.acted and space in spaces_to_repeat(player):
            state.then(ACTIONS[space](seat, extra=self.name))


def spaces_to_repeat(player: PublicPlayer) -> tuple[Space, ...]:
    """Where the player's Boots, if they have any, may still give one more action in this round."""
    is_ready = BootsOfSpeed.name in player.artifacts and BootsOfSpeed.name not in player.artifacts_used
    return _ALL_BUT_SELLING if is_ready else ()


class DiscountCard(Artifact, name="discount_card", level=1, cost=3, points=1):
    first_cut = 2
    later_cut = 1

    def price_cut(self, artifacts: tuple[str, ...]) -> int:
        return self.first_cut if artifacts[-1] == self.name else self.later_cut


class MagicMortar(Artifact, name="magic_mortar", level=1, cost=3, points=1):
    def cards_per_mix(self, count: int) -> int:
        return 1


class Periscope(Artifact, name="periscope", level=1, cost=3, points=1):
    def after_mix(self, state: State, seat: int, mixer: int) -> None:
        if mixer != seat and self.name not in state.players[seat].artifacts_used:
            state.then(Peeking(seat, mixer))


class Peeking(Turn, frozen=True, tag="periscope"):
    mixer: int

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return PEEK, PASS

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        if move == PASS:
            state.events.append(Passed(seat, Periscope.name))
            return
        use_artifact(state, seat, Periscope.name)
        mixer = state.players[self.mixer]
        ingredient = pick(state, mixer.last_mix)
        state.events.append(YouSaw(seat, self.mixer, ingredient))
        # Both ingredients share the aspect of a colored potion. A neutral one tells nothing about one alone.
        potions = mixer.results[-1].potions
        if Potion.NEUTRAL not in potions:
            learn(state.players[seat], Has(ingredient, potions))

    def question(self) -> Question:
        return PeriscopeQuestion(self.mixer, extra=Periscope.name)


class PrintingPress(Artifact, name="printing_press", level=1, cost=4, points=2):
    def bank_fee(self, fee: int) -> int:
        return 0


class RobeOfRespect(Artifact, name="robe_of_respect", level=1, cost=4, points=0):
    bonus = 1

    def gain_bonus(self, round_: int) -> int:
        return self.bonus if round_ < ROUNDS else 0
