"""Grants. Tiles are numbered from 1."""

from __future__ import annotations

from collections.abc import Set
from functools import lru_cache

from alchemists.alchemy.elements import Ingredient
from alchemists.game.components import FIRST_GRANT_SEALS, GRANT_GOLD, LATER_GRANT_SEALS, GrantTile
from alchemists.game.events import GrantWon, Reason
from alchemists.game.ledger import change_gold
from alchemists.game.moves import AnyMove, Grant, IllegalMove
from alchemists.game.public import TheoryBoard
from alchemists.game.questions import GrantQuestion, Question
from alchemists.game.state import State
from alchemists.game.steps.asking import Turn
from alchemists.game.theories import standing_seals


def open_tiles(board: TheoryBoard) -> dict[int, GrantTile]:
    claimed = [number for player in board.players for number in player.grants]
    return {number: tile for number, tile in enumerate(board.grant_tiles, 1) if number not in claimed}


def seals_missing(tile: GrantTile, standing: Set[Ingredient], has_grant: bool) -> int:
    """How many more of the tile's ingredients a player must seal, beyond these `standing_seals`."""
    needed = LATER_GRANT_SEALS if has_grant else FIRST_GRANT_SEALS
    return needed - len(standing & {*tile.ingredients})


def grants_within_reach(board: TheoryBoard, seat: int) -> list[int]:
    """The tiles that a seat could take now."""
    standing, has_grant = frozenset(standing_seals(board, seat)), bool(board.players[seat].grants)
    if len(standing) < FIRST_GRANT_SEALS:
        return []
    earned = _earned(board.grant_tiles, standing, has_grant)
    return [number for number in open_tiles(board) if number in earned] if earned else []


@lru_cache(maxsize=512)
def _earned(
    tiles: tuple[GrantTile, ...], standing: frozenset[Ingredient], has_grant: bool
) -> tuple[int, ...]:
    return tuple([n for n, tile in enumerate(tiles, 1) if seals_missing(tile, standing, has_grant) <= 0])


class WinningGrants(Turn, frozen=True, tag="grant"):
    """Hands out every grant that a seat has earned. It asks only which one is to be the first."""

    def seats(self, state: State) -> list[int]:
        is_first = not state.players[self.seat].grants
        return [self.seat] if is_first and len(grants_within_reach(state, self.seat)) > 1 else []

    def run(self, state: State) -> None:
        if tiles := grants_within_reach(state, self.seat):
            self._take(state, tiles[0])

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return tuple(map(Grant, grants_within_reach(state, seat)))

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Grant)
        self._take(state, move.tile)

    def _take(self, state: State, tile: int) -> None:
        state.players[self.seat].grants += (tile,)
        state.events.append(GrantWon(self.seat, tile, state.grant_tiles[tile - 1].points))
        change_gold(state, self.seat, Reason("grant", GRANT_GOLD))
        state.then(self)

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        return IllegalMove("grant_not_earned", needed=FIRST_GRANT_SEALS) if isinstance(move, Grant) else None

    def question(self) -> Question:
        return GrantQuestion()
