"""Short tasks at a real table, each about one skill.

A position is the end of a game's history in `histories.json`, so it can be reached by the rules. The rival
follows a script, so that no change to the bots changes a challenge.
"""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from alchemists.game import Game, View
from alchemists.game.components import Space, Variant
from alchemists.practice import goals
from alchemists.practice.goals import PLAYER, Check
from alchemists.replay.judgments import Topic

RIVAL = 1
# "gambled" is a goal that was reached by luck.
Ending = Literal["solved", "gambled", "missed"]


class Challenge(Struct, frozen=True):
    """It ends once `goal` is met, or the player has no action left on `space`.

    Of its `replies`, the rival plays the first that is legal, and otherwise does as little as it can.
    """

    name: str
    topic: Topic
    space: Space
    goal: Check
    was_sure: Check
    replies: tuple[str, ...] = ()

    def position(self) -> Game:
        return _position(self.name).copy()

    def ending(self, game: Game) -> Ending | None:
        """It follows from the player's view, so it gives nothing away."""
        start, now = _position(self.name).view(PLAYER), game.view(PLAYER)
        if self.goal(start, now):
            return "solved" if self.was_sure(start, now) else "gambled"
        if now.round > start.round or not now.question:
            return "missed"
        has_declared = self._has_action(start) or now.question.space
        return "missed" if has_declared and not self._has_action(now) else None

    def _has_action(self, view: View) -> bool:
        return any(each.seat == PLAYER for each in view.placements.get(self.space, ()))

    def reply(self, view: View) -> str:
        legal = list(map(str, view.moves))
        return next(move for move in (*self.replies, "decline", "pass", "done", legal[0]) if move in legal)


# From the easiest to the hardest.
_ALL = (
    Challenge("debunk", "debunking", Space.DEBUNK, goals.fells_a_rival, goals.foresaw_all),
    Challenge(
        "experiment", "experiments", Space.DRINK, goals.settles_an_ingredient, goals.any_result_would_settle
    ),
    Challenge("guarantee", "selling", Space.SELL, goals.earns(3), goals.knew_the_sign),
    Challenge("hedge", "publishing", Space.PUBLISH, goals.has_seals(3), goals.risked_no_seal),
    Challenge(
        "bid",
        "selling",
        Space.SELL,
        goals.earns(2),
        goals.knew_the_sign,
        replies=("bid 3", "offer red- exact", "mix mushroom toad"),
    ),
    Challenge("shopping", "shopping", Space.BUY, goals.scores(8), goals.foresaw_all),
    Challenge(
        "conference",
        "planning",
        Space.PUBLISH,
        goals.has_seals(3),
        goals.risked_no_seal,
        replies=("draw", "transmute fern"),
    ),
    Challenge(
        "grant",
        "order",
        Space.PUBLISH,
        goals.wins_grant(2),
        goals.risked_no_seal,
        replies=("place publish", "place forage", "draw", "publish fern -++", "seal gold"),
    ),
    Challenge(
        "exhibition",
        "exhibiting",
        Space.EXHIBIT,
        goals.exhibits_with_pair(3),
        goals.foresaw_all,
        replies=("exhibit red+", "mix fern toad"),
    ),
    Challenge("conflict", "debunking", Space.DEBUNK, goals.shows_a_conflict, goals.foresaw_all),
    Challenge("master", "debunking", Space.DEBUNK, goals.fells_a_rival, goals.foresaw_all),
)
CHALLENGES = {challenge.name: challenge for challenge in _ALL}


class _History(Struct):
    """`moves` is like "1 order 4, 0 order 2"."""

    variant: Variant
    seed: int
    moves: str


@cache
def _position(name: str) -> Game:
    histories = (Path(__file__).parent / "histories.json").read_bytes()
    history = msgspec.json.decode(histories, type=dict[str, _History])[name]
    game = Game.new(2, history.variant, history.seed)
    for played in history.moves.split(", "):
        seat, _, move = played.partition(" ")
        game.play(int(seat), move)
    return game
