"""Playing sampled games out. Each player there gets its own view, so none knows the solution."""

from __future__ import annotations

from math import exp, tanh

from alchemists.bots.adept import Adept
from alchemists.bots.learned.evaluator import learned_prospects
from alchemists.bots.learned.model import shipped
from alchemists.bots.prospects import Evaluator
from alchemists.game import Event, Game, Move, View
from alchemists.game.game import round_of, views_of

# At the end a win is worth this many points more than a draw. Before, it is too early to tell.
_WIN = 5
# The bonus grows over about so many points, since a narrow lead in a sampled game is no sure win.
_NARROW = 3
# Far more than a round can hold. Only a forged position gets there.
_MOST_EVENTS = 600


def briefed(adept: Adept, view: View) -> Adept:
    """The adept for a search from this view. In the searcher's seat, it believes what the magister does."""
    return adept.told(view.seat, shipped().credulity(view))


def play_out(
    game: Game, view: View, moves: tuple[Move, ...], adept: Adept, evaluator: Evaluator = learned_prospects
) -> float:
    """Makes the moves, has adepts finish the round, and tells by how many points the seat then leads."""
    game, _ = finish_round(game, view, moves, adept)
    lead = lead_in(game, view, adept, evaluator)
    return lead + _WIN * tanh(lead / _NARROW) if game.is_over else lead


def lead_in(game: Game, view: View, adept: Adept, evaluator: Evaluator = learned_prospects) -> float:
    """That of the view's seat, between two rounds or at the end."""
    assert view.seat is not None
    if scores := game.scores:
        return lead_of(scores, view.seat)
    outlooks = list(map(adept.outlook, views_of(game)))
    return lead_of([evaluator(each, outlooks[view.seat].belief) for each in outlooks], view.seat)


def finish_round(game: Game, view: View, moves: tuple[Move, ...], adept: Adept) -> tuple[Game, list[Event]]:
    """A copy of the game after the moves of the view's seat and the rest of its round, and what happened."""
    game, events = game.copy(), []
    for move in moves:
        assert view.seat is not None
        events += game.play(view.seat, move).events
    while (seats := game.to_act) and round_of(game) == view.round:
        seat = seats[0]
        if len(events) > _MOST_EVENTS:
            raise OverflowError("the round does not end")
        for move in adept.plan(game.view(seat)):
            events += game.play(seat, move).events
    return game, events


def lead_of(scores: list[float] | list[int], seat: int) -> float:
    """Over the rivals, of whom the better placed count for more."""
    rivals = [score for each, score in enumerate(scores) if each != seat]
    shares = [exp((score - max(rivals)) / 8) for score in rivals]
    return scores[seat] - sum([score * share for score, share in zip(rivals, shares, strict=True)]) / sum(
        shares
    )
