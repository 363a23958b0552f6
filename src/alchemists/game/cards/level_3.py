"""The artifacts of round 6."""

from __future__ import annotations

from alchemists.alchemy.elements import Ingredient
from alchemists.game.decks import assume_held, give_up
from alchemists.game.events import CardsSetAside, Passed, Reason
from alchemists.game.hooks import Artifact
from alchemists.game.ledger import change_gold, change_reputation
from alchemists.game.moves import PASS, SET_ASIDE, AnyMove, IllegalMove, Pay
from alchemists.game.questions import AltarQuestion, Question, SetAsideQuestion
from alchemists.game.state import State, in_order
from alchemists.game.steps.asking import Turn, too_dear


class AltarOfGold(Artifact, name="altar_of_gold", level=3, cost=1, points=0):
    limit = 8

    def when_bought(self, state: State, seat: int) -> None:
        state.then(Sacrificing(seat))


class Sacrificing(Turn, frozen=True, tag="altar"):
    def seats(self, state: State) -> list[int]:
        return [self.seat] if state.players[self.seat].gold > 0 else []

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return (*map(Pay, range(1, min(state.players[seat].gold, AltarOfGold.limit) + 1)), PASS)

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        if isinstance(move, Pay):
            change_gold(state, seat, Reason("artifact", -move.gold, AltarOfGold.name))
            change_reputation(state, seat, Reason("artifact", move.gold, AltarOfGold.name))
        else:
            state.events.append(Passed(seat, AltarOfGold.name))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Pay):
            return None
        if not 1 <= move.gold <= AltarOfGold.limit:
            return IllegalMove("altar_limit", limit=AltarOfGold.limit)
        return too_dear(state.players[seat], move.gold)

    def question(self) -> Question:
        return AltarQuestion(extra=AltarOfGold.name)


class BronzeCup(Artifact, name="bronze_cup", level=3, cost=4, points=4):
    pass


class CrystalCabinet(Artifact, name="crystal_cabinet", level=3, cost=5, points=None):
    per_artifact = 2

    def score(self, state: State, seat: int) -> int:
        return self.per_artifact * len(state.players[seat].artifacts)


class FeatherInCap(Artifact, name="feather_in_cap", level=3, cost=3, points=None):
    per_kind = 1

    def keep_exhibit(self, state: State, seat: int, cards: tuple[Ingredient, ...]) -> bool:
        _set_aside(state, seat, cards)
        if state.players[seat].returned:
            state.then(SettingAside(seat))
        return True

    def score(self, state: State, seat: int) -> int:
        return self.per_kind * len(set(state.players[seat].set_aside))


class SettingAside(Turn, frozen=True, tag="set_aside"):
    """The card that the Mortar gave back may join the other."""

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return SET_ASIDE, PASS

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        player = state.players[seat]
        assert player.returned
        if move == PASS:
            state.events.append(Passed(seat, FeatherInCap.name))
        else:
            give_up(player, player.returned)
            _set_aside(state, seat, (player.returned,))

    def question(self) -> Question:
        return SetAsideQuestion(extra=FeatherInCap.name)

    def assume(self, state: State) -> None:
        player = state.players[self.seat]
        player.returned = next(
            card for card in player.last_mix + state.ingredient_deck if card in state.ingredient_deck
        )
        assume_held(state, player, player.returned)


def _set_aside(state: State, seat: int, cards: tuple[Ingredient, ...]) -> None:
    player = state.players[seat]
    player.set_aside = in_order(player.set_aside + cards)
    state.events.append(CardsSetAside(seat, len(cards)))


class MagicMirror(Artifact, name="magic_mirror", level=3, cost=4, points=None):
    reputation_per_point = 5

    def score(self, state: State, seat: int) -> int:
        return state.players[seat].reputation // self.reputation_per_point


class WisdomIdol(Artifact, name="wisdom_idol", level=3, cost=4, points=None):
    per_seal = 1

    def score(self, state: State, seat: int) -> int:
        correct = [
            theory for theory in state.theories if theory.alchemical is state.solution[theory.ingredient]
        ]
        return self.per_seal * sum(seal.seat == seat for theory in correct for seal in theory.seals)
