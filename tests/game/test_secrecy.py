"""Whatever a seat must not know can change without changing a byte of what it gets."""

import json
import random

import pytest

from alchemists import Game, IllegalMove
from alchemists.game.game import views_of
from alchemists.preview.candidates import candidates
from tests.game.playing import decisions
from tests.game.saved import saves
from tests.game.scrambling import scrambled

# The moves whose words after the verb are the mover's secret, favors aside.
SECRET_WORDS = {"keep": 1, "discard": 1, "transmute": 1, "bid": 1, "seal": 1, "mix": 2}
# The events with which the rules show a secret on purpose.
REVEALING = {
    "you_drew",
    "you_saw",
    "you_got_back",
    "round_started",
    "bids_opened",
    "theory_fell",
    "game_ended",
}
ANSWERS = {"mixed", "aspect_shown", "mix_answered"}


def seen_by(game, seat):
    moves = [] if seat is None else game.legal_moves(seat)
    return json.dumps([game.view(seat).to_dict(), list(map(str, moves))]), game.view(seat)


def refusals(game, seat):
    blocked = [move for move in candidates(game.view(seat)) if move not in game.legal_moves(seat)]
    for move in blocked[:: max(len(blocked) // 4, 1)]:
        with pytest.raises(IllegalMove) as refused:
            game.play(seat, move)
        yield refused.value.code, refused.value.params


def public_part(move):
    words = str(move).split()
    return [words[0], *words[1 + SECRET_WORDS.get(words[0], 0) :]]


def assert_same_until_something_is_revealed(ours, theirs):
    for a, b in zip([*ours, {"type": None}], [*theirs, {"type": None}], strict=False):
        herbalist = "herbalist" in (a.get("favor"), b.get("favor")) and "favor_played" in (
            a["type"],
            b["type"],
        )
        if herbalist or (
            a["type"] == b["type"] and a["type"] in (REVEALING if a == b else REVEALING | ANSWERS)
        ):
            return False
        assert a == b
    return True


@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_a_seat_gets_depends_on_what_it_must_not_know(seed):
    rng, compared = random.Random(seed), 0
    for game, mover, move in decisions(seed):
        seat = rng.choice([None, *range(2 + seed % 3)])
        twin = scrambled(game, seat, rng)
        assert twin.to_dict() != game.to_dict()
        assert seen_by(twin, seat) == seen_by(game, seat)
        assert twin.forced_move(mover) is None or game.forced_move(mover) is not None
        assert game.forced_move(mover) is None or twin.forced_move(mover) is not None
        if seat == mover:
            assert list(refusals(twin, seat)) == list(refusals(game, seat))

        same = (lambda each: each) if seat == mover else public_part
        if alike := [each for each in twin.legal_moves(mover) if same(each) == same(move)]:
            game = game.copy()
            ours, theirs = game.play(mover, move), twin.play(mover, rng.choice(alike))
            told = [
                [e.to_dict() for e in each.events if e.audience in (None, seat)] for each in (ours, theirs)
            ]
            if assert_same_until_something_is_revealed(*told):
                assert seen_by(twin, seat) == seen_by(game, seat)
                assert ours.irreversible == theirs.irreversible
                compared += 1
    assert compared > 50
    *_, (game, _, _) = decisions(seed)
    assert game.is_over
    assert seen_by(scrambled(game, 0, rng), 0) == seen_by(game, 0)


@pytest.mark.parametrize("seed", range(6))
def test_a_reversible_move_teaches_its_player_nothing(seed):
    rng = random.Random(seed)
    for game, seat, move in decisions(seed):
        ours = game.copy()
        played = ours.play(seat, move)
        if not played.irreversible:
            twin = scrambled(game, seat, rng)
            assert twin.play(seat, move) == played
            assert seen_by(twin, seat) == seen_by(ours, seat)


def test_learning_that_a_later_seat_kept_no_herbalist_cannot_be_taken_back():
    game = next(
        game for seed in range(99) if "herbalist" in (game := Game.new(seed=seed)).view(0).hand.favors
    )
    game.play(1, next(move for move in game.legal_moves(1) if move.favor != "herbalist"))
    game.play(0, "keep herbalist")
    assert [game.play(0, game.legal_moves(0)[0]).irreversible for _ in range(2)] == [False, True]


def test_views_made_together_hold_nothing_of_each_other():
    for kind, save in saves().items():
        game = Game.from_dict(save)
        assert views_of(game) == [game.view(seat) for seat in range(len(game.view(None).players))], kind
