"""Before round 1, everyone keeps one of two favors, all at once."""

from __future__ import annotations

from alchemists.game.components import FAVORS_DEALT
from alchemists.game.events import SealedChoice, YouKept
from alchemists.game.moves import AnyMove, IllegalMove, Keep
from alchemists.game.questions import KeepQuestion, Question
from alchemists.game.state import State, in_order, without
from alchemists.game.steps.asking import Choice, missing_favor
from alchemists.game.steps.drawing import PlayHerbalists


class KeepingFavor(Choice, frozen=True, tag="keep"):
    def seats(self, state: State) -> list[int]:
        return [seat for seat, player in enumerate(state.players) if len(player.favors) == FAVORS_DEALT]

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return tuple(map(Keep, dict.fromkeys(state.players[seat].favors)))

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Keep)
        player = state.players[seat]
        # Sorted, so that it does not matter who answered first.
        state.favor_discards = in_order(state.favor_discards + without(player.favors, move.favor))
        player.favors = (move.favor,)
        state.events.append(SealedChoice(seat, "favor"))
        state.events.append(YouKept(seat, move.favor))
        if self.seats(state):
            state.then(self)
        else:
            # Even if none is played, everyone learns who kept no Herbalist.
            state.irreversible = True
            state.then(*map(PlayHerbalists, range(len(state.players))))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        return missing_favor(state.players[seat], move.favor) if isinstance(move, Keep) else None

    def question(self) -> Question:
        return KeepQuestion()
