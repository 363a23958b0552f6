"""Grants. Tiles are numbered from 1."""

from __future__ import annotations

from alchemists.game.components import FIRST_GRANT_SEALS, GRANT_GOLD, LATER_GRANT_SEALS
from alchemists.game.events import GrantWon, Reason
from alchemists.game.ledger import change_gold
from alchemists.game.moves import Grant, IllegalMove, Move
from alchemists.game.state import State
from alchemists.game.steps.asking import Turn
from alchemists.game.theories import standing_seals


def qualifying_tiles(state: State, seat: int) -> list[int]:
    sealed = set(standing_seals(state, seat))
    needed = LATER_GRANT_SEALS if state.players[seat].grants else FIRST_GRANT_SEALS
    if len(sealed) < needed:
        return []
    claimed = [number for player in state.players for number in player.grants]
    return [
        number
        for number, tile in enumerate(state.grant_tiles, 1)
        if number not in claimed and len(sealed.intersection(tile.ingredients)) >= needed
    ]


class WinningGrants(Turn, frozen=True, tag="grant"):
    """Hands out every grant that a seat has earned. It asks only which one is to be the first."""

    def asks(self, state: State) -> bool:
        return not state.players[self.seat].grants and len(qualifying_tiles(state, self.seat)) > 1

    def run(self, state: State) -> None:
        if tiles := qualifying_tiles(state, self.seat):
            self._take(state, tiles[0])

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        return tuple(map(Grant, qualifying_tiles(state, seat)))

    def resolve(self, state: State, seat: int, move: Move) -> None:
        assert isinstance(move, Grant)
        self._take(state, move.tile)

    def _take(self, state: State, tile: int) -> None:
        state.players[self.seat].grants += (tile,)
        state.emit(GrantWon(self.seat, tile, state.grant_tiles[tile - 1].points))
        change_gold(state, self.seat, Reason("grant", GRANT_GOLD))
        state.then(self)

    def objection(self, state: State, seat: int, move: Move) -> IllegalMove | None:
        return IllegalMove("grant_not_earned", needed=FIRST_GRANT_SEALS) if isinstance(move, Grant) else None
