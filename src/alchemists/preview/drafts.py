"""Moves that show nothing new and leave the turn with the player, and so may be laid out and taken back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from alchemists.alchemy import Ingredient
from alchemists.errors import excerpt
from alchemists.game import Game, IllegalMove, Move, View, moves
from alchemists.game.moves import AnyMove
from alchemists.game.notation import parse_move
from alchemists.game.state import State
from alchemists.preview.trying import after, asking, sampled

# Each is finished by one more move: a mix or a seal.
FirstHalf = moves.Offer | moves.Exhibit | moves.Publish | moves.Endorse
_Drafted = moves.Place | moves.Assistant | moves.Associate | FirstHalf | moves.Revise | moves.ReviseAlchemical


class LaidOut(NamedTuple):
    """The `moves` of a draft, the view after them, and the sampled game in which they were played."""

    moves: list[AnyMove]
    view: View
    state: State


def lay_out(view: View, draft: Sequence[Move | str], *, trim: bool = False) -> LaidOut:
    """`trim` drops what has lost its footing: cubes whose Assistant has gone, a lone Associate."""
    state, kept = sampled(view), []
    if not draft:
        return LaidOut([], view, state)
    if view.seat is None:
        raise IllegalMove("not_your_turn")
    game = Game(state)
    for move in map(_drafted, draft):
        if not trim or move in game.legal_moves(view.seat):
            game.play(view.seat, move)
            kept.append(move)
    return LaidOut(kept, game.view(view.seat) if kept else view, state)


def preview(view: View, draft: Sequence[Move | str]) -> View:
    """The view after some cubes, an offer, an announced exhibit, or a theory that lacks its seal."""
    return lay_out(view, draft).view


def second_halves(view: View, state: State | None = None) -> list[AnyMove]:
    """The moves that finish one of the open question's two-part answers."""
    firsts = {type(move): move for move in view.moves if isinstance(move, FirstHalf)}
    if not firsts or view.seat is None:
        return []
    state = state or sampled(view)
    return list(
        dict.fromkeys(move for each in firsts.values() for move in _moves_after(state, view.seat, each))
    )


def reseals(view: View) -> dict[Ingredient, tuple[AnyMove, ...]]:
    """The seals that finish each revision. They differ by theory, since the seal on it may go back."""
    revisions = [move for move in view.moves if isinstance(move, moves.Revise)]
    if not revisions or view.seat is None:
        return {}
    state = sampled(view)
    return {move.ingredient: _moves_after(state, view.seat, move) for move in revisions}


def _moves_after(state: State, seat: int, move: AnyMove) -> tuple[AnyMove, ...]:
    halfway = after(state, seat, move)
    return asking(halfway).moves(halfway, seat)


def _drafted(given: Move | str) -> AnyMove:
    move = given if isinstance(given, Move) else parse_move(given)
    if not isinstance(move, _Drafted):
        raise IllegalMove("not_a_draft", move=excerpt(move))
    return move
