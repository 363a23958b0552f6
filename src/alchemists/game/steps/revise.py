"""The promotional Publisher: in place of a debunk, exchange one's seal on a theory, or its alchemical too."""

from __future__ import annotations

from msgspec.structs import replace

from alchemists.alchemy.elements import ALCHEMICALS, Alchemical, Ingredient
from alchemists.alchemy.theories import Seal
from alchemists.game.components import Favor, Space
from alchemists.game.decks import play_favor
from alchemists.game.events import Revised, YouSealed
from alchemists.game.moves import AnyMove, IllegalMove, PutSeal, Revise, ReviseAlchemical
from alchemists.game.public import PublicTheory, TheoryBoard
from alchemists.game.questions import Question, ResealQuestion
from alchemists.game.records import PlacedSeal
from alchemists.game.state import State, in_order, without
from alchemists.game.steps.asking import Turn, missing_favor
from alchemists.game.theories import in_conflict, theory_of

Revision = Revise | ReviseAlchemical


def revisions(state: State, seat: int) -> tuple[AnyMove, ...]:
    if Favor.PUBLISHER not in state.players[seat].favors:
        return ()
    tried: list[Revision] = []
    for theory in state.theories:
        tried += [
            Revise(theory.ingredient),
            *[ReviseAlchemical(theory.ingredient, new) for new in ALCHEMICALS],
        ]
    return tuple([move for move in tried if not objection_to_revising(state, seat, move)])


def objection_to_revising(state: State, seat: int, move: Revision) -> IllegalMove | None:
    theory = theory_of(state, move.ingredient)
    if lacking := missing_favor(state.players[seat], Favor.PUBLISHER):
        return lacking
    if not theory:
        return IllegalMove("no_theory", ingredient=move.ingredient)
    if all(seal.seat != seat for seal in theory.seals):
        return IllegalMove("not_your_theory")
    if isinstance(move, Revise):
        return None
    if code := alchemical_fixed(state, theory):
        return IllegalMove(code)
    holder = next((each.ingredient for each in state.theories if each.alchemical is move.alchemical), None)
    return IllegalMove("alchemical_taken", ingredient=holder) if holder else None


def alchemical_fixed(board: TheoryBoard, theory: PublicTheory) -> str | None:
    """The code of the rule that keeps a Publisher from changing a theory's alchemical."""
    if len(theory.seals) > 1:
        return "theory_shared"
    return "alchemical_in_conflict" if in_conflict(board, theory.ingredient) else None


def start_revising(state: State, seat: int, move: Revision, extra: str | None) -> None:
    theory = theory_of(state, move.ingredient)
    assert theory
    play_favor(state, seat, Favor.PUBLISHER)
    alchemical = move.alchemical if isinstance(move, ReviseAlchemical) else theory.alchemical
    state.then(Resealing(seat, move.ingredient, alchemical, extra))


class Resealing(Turn, frozen=True, tag="reseal"):
    """The same seal may go back, so the table never learns whether it changed."""

    ingredient: Ingredient
    alchemical: Alchemical
    extra: str | None

    def _own_seal(self, state: State) -> tuple[Seal, ...]:
        seals = theory.seals if (theory := theory_of(state, self.ingredient)) else ()
        return tuple([seal.kind for seal in seals if seal.seat == self.seat])

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        own = self._own_seal(state)
        return tuple(map(PutSeal, dict.fromkeys(in_order(state.players[seat].seals + own)))) if own else ()

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, PutSeal)
        player, theory = state.players[seat], theory_of(state, self.ingredient)
        assert theory
        player.seals = without(in_order(player.seals + self._own_seal(state)), move.kind)
        seals = tuple([PlacedSeal(seat, move.kind) if each.seat == seat else each for each in theory.seals])
        revised = replace(theory, alchemical=self.alchemical, seals=seals)
        state.theories = tuple([revised if each is theory else each for each in state.theories])
        state.events.append(
            Revised(seat, self.ingredient, self.alchemical, self.alchemical is not theory.alchemical)
        )
        state.events.append(YouSealed(seat, self.ingredient, move.kind))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        return IllegalMove("seal_missing") if isinstance(move, PutSeal) else None

    def is_forced(self, state: State, seat: int) -> bool:
        return not state.players[seat].seals

    def question(self) -> Question:
        return ResealQuestion(self.ingredient, self.alchemical, space=Space.DEBUNK, extra=self.extra)
