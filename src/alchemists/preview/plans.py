"""A plan's entries: the ways to take an action, in order of preference, and which of them is played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from alchemists.errors import Problem, excerpt
from alchemists.game import moves
from alchemists.game.components import Space
from alchemists.game.hooks import ARTIFACTS
from alchemists.game.notation import parse_move
from alchemists.game.state import State
from alchemists.preview.choices import price
from alchemists.preview.trying import after, asking

# A debunk and a theory depend too much on what the others have just done.
PLANNED_WITH: dict[Space, tuple[type[moves.Move], ...]] = {
    Space.FORAGE: (moves.Take, moves.Draw, moves.Decline),
    Space.TRANSMUTE: (moves.Transmute, moves.Decline),
    Space.CUSTODIAN: (moves.Mix, moves.Decline),
    Space.SELL: (moves.Bid, moves.Offer, moves.Mix, moves.Decline),
    Space.BUY: (moves.Buy, moves.Decline),
    Space.STUDENT: (moves.Mix, moves.Decline),
    Space.DRINK: (moves.Mix, moves.Decline),
    Space.EXHIBIT: (moves.Exhibit, moves.Mix, moves.Decline),
}
_PLENTY = 99
_Promise = moves.Offer | moves.Exhibit

# One move, or an offer or an exhibit with its mix.
Way = tuple[str, ...]
# Why the player is asked after all.
Doubt = Literal["impossible", "worse"]


class Terms(Struct, frozen=True, omit_defaults=True):
    """What a way costs and risks: gold and reputation at worst, and both at best."""

    changes: tuple[int, int, int, int] = (0, 0, 0, 0)
    mishaps: tuple[str, ...] = ()

    def are_worse_than(self, agreed: Terms) -> bool:
        fell = any(now < then for now, then in zip(self.changes, agreed.changes, strict=True))
        return fell or not set(self.mishaps) <= set(agreed.mishaps)


class Entry(Struct, frozen=True):
    """For a seat's `nth` action on a space. Each way stands beside the terms on which it was planned."""

    space: Space
    nth: int
    ways: tuple[tuple[Way, Terms], ...]


class Plan(Struct, frozen=True):
    """`changes` counts the seat's own edits and the entries played, so it tells nothing of the others."""

    round: int = 0
    changes: int = 0
    entries: tuple[Entry, ...] = ()


def read_ways(space: Space, given: Sequence[str]) -> list[Way]:
    """A mix goes with the offer or the exhibit before it, on a space that has those."""
    ways: list[Way] = []
    for move in map(parse_move, given):
        if not isinstance(move, PLANNED_WITH[space]):
            raise Problem("plan_wrong_move", move=excerpt(move), space=space)
        if isinstance(move, moves.Buy) and move.artifact not in ARTIFACTS:
            raise Problem("unknown_artifact", word=excerpt(move.artifact))
        if space in (Space.SELL, Space.EXHIBIT) and isinstance(move, moves.Mix):
            if not ways or not isinstance(parse_move(ways[-1][0]), _Promise):
                raise Problem("plan_lacks_mix")
            announced = ways[-1] if len(ways[-1]) > 1 else ways.pop()
            ways.append((announced[0], str(move)))
        else:
            ways.append((str(move),))
    if any(isinstance(parse_move(way[-1]), _Promise) for way in ways):
        raise Problem("plan_lacks_mix")
    return list(dict.fromkeys(ways))


def is_legal(state: State, seat: int, way: Way) -> bool:
    first, *rest = map(parse_move, way)
    if first not in asking(state).moves(state, seat):
        return False
    return not rest or is_legal(after(state, seat, first), seat, way[1:])


def terms_of(state: State, seat: int, way: Way) -> Terms:
    """For a player who has the cards and the gold by then. What has no price yet counts as free."""
    state = state.copy()
    player = state.players[seat]
    player.gold += _PLENTY
    for move in map(parse_move, way):
        player.favors += move.favors
        if isinstance(move, moves.Mix):
            player.ingredients += (move.first, move.second)
    if not is_legal(state, seat, way):
        return Terms()
    certain, outcomes = price(state, seat, parse_move(way[0]))
    gold = [certain.gold + each.gold for each in outcomes] or [certain.gold]
    reputation = [certain.reputation + each.reputation for each in outcomes] or [certain.reputation]
    mishaps = tuple(sorted({each.mishap for each in outcomes if each.mishap}))
    return Terms((min(gold), min(reputation), max(gold), max(reputation)), mishaps)


def verdict_on(state: State, seat: int, entry: Entry) -> Way | Doubt:
    """The first legal way, if it is no dearer than it was. A later one is for when that cannot be had."""
    for way, agreed in entry.ways:
        if is_legal(state, seat, way):
            return "worse" if terms_of(state, seat, way).are_worse_than(agreed) else way
    return "impossible"
