"""The artifacts of rounds 1 to 3."""

from __future__ import annotations

from alchemists.alchemy.elements import Ingredient, Potion
from alchemists.alchemy.facts import Has
from alchemists.game.chance import pick
from alchemists.game.components import ROUNDS, Space
from alchemists.game.events import Passed, YouSaw
from alchemists.game.hooks import Artifact
from alchemists.game.mixing import learn
from alchemists.game.moves import PASS, PEEK, Move
from alchemists.game.records import Question
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Turn, use_artifact
from alchemists.game.steps.resolving import ACTIONS


class BootsOfSpeed(Artifact, name="boots_of_speed", level=1, cost=4, points=2):
    def after_space(self, state: State, seat: int, space: Space) -> None:
        player = state.players[seat]
        if space in player.acted and space is not Space.SELL and self.name not in player.artifacts_used:
            state.then(ACTIONS[space](seat, extra=self.name))


class DiscountCard(Artifact, name="discount_card", level=1, cost=3, points=1):
    def price_cut(self, player: Player) -> int:
        return 2 if player.artifacts[-1] == self.name else 1


class MagicMortar(Artifact, name="magic_mortar", level=1, cost=3, points=1):
    def used_up(self, state: State, cards: tuple[Ingredient, ...]) -> tuple[Ingredient, ...]:
        return (pick(state, cards),)


class Periscope(Artifact, name="periscope", level=1, cost=3, points=1):
    def after_mix(self, state: State, seat: int, mixer: int) -> None:
        if mixer != seat and self.name not in state.players[seat].artifacts_used:
            state.then(Peeking(seat, mixer))


class Peeking(Turn, frozen=True, tag="periscope"):
    mixer: int

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        return PEEK, PASS

    def resolve(self, state: State, seat: int, move: Move) -> None:
        if move == PASS:
            state.emit(Passed(seat, Periscope.name))
            return
        use_artifact(state, seat, Periscope.name)
        mixer = state.players[self.mixer]
        ingredient = pick(state, mixer.last_mix)
        state.emit(YouSaw(seat, self.mixer, ingredient))
        # Both ingredients share the aspect of a colored potion. A neutral one tells nothing about one alone.
        potions = mixer.results[-1].potions
        if Potion.NEUTRAL not in potions:
            learn(state.players[seat], Has(ingredient, potions))

    def question(self) -> Question:
        return Question(self.kind, extra=Periscope.name, mixer=self.mixer)


class PrintingPress(Artifact, name="printing_press", level=1, cost=4, points=2):
    def bank_fee(self, fee: int) -> int:
        return 0


class RobeOfRespect(Artifact, name="robe_of_respect", level=1, cost=4, points=0):
    def gain_bonus(self, round_: int) -> int:
        return 1 if round_ < ROUNDS else 0
