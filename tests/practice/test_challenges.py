import random
from collections import Counter

import pytest

from alchemists import Game, locales
from alchemists.deduction import Worlds
from alchemists.practice.challenges import CHALLENGES, RIVAL
from alchemists.practice.goals import PLAYER, fells_a_rival
from tests.practice.solutions import LINES

each_challenge = pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=CHALLENGES)


def ending_of(challenge, game, choose, reply=None):
    """Plays as a table does. No challenge runs to the game's end, which would show the solution."""
    while not (ending := challenge.ending(game)):
        seat = game.to_act[-1]
        answer = choose if seat == PLAYER else reply or challenge.reply
        game.play(seat, game.forced_move(seat) or answer(game.view(seat)))
    assert not game.is_over
    return ending


def ending_after(challenge, line, game=None, reply=None):
    moves = line.split(", ")

    def choose(view):
        # A table plays `done` by itself when nothing else is left.
        if moves[0] == "done" and view.question.kind != "declare":
            moves.pop(0)
        return moves.pop(0)

    ending = ending_of(challenge, game or challenge.position(), choose, reply)
    assert moves in ([], ["done"])
    return ending


@each_challenge
def test_it_starts_at_a_sound_position_with_the_players_move(challenge):
    game = challenge.position()
    assert Game.from_dict(game.to_dict()).view(PLAYER) == game.view(PLAYER)
    assert len(game.legal_moves(PLAYER)) > 1
    assert challenge.ending(game) is None


@each_challenge
def test_it_is_solved_missed_and_not_won_by_luck(challenge):
    solution, misses, gambles = LINES[challenge.name]
    assert ending_after(challenge, solution) == "solved"
    assert [ending_after(challenge, line) for line in misses] == ["missed"] * len(misses)
    assert [ending_after(challenge, line) for line in gambles] == ["gambled"] * len(gambles)


def test_the_grant_also_falls_to_the_debunk_that_its_lesson_names():
    line = "order 4, place debunk, place publish, done, debunk mushroom red, publish mushroom +-+, seal gold"
    assert ending_after(CHALLENGES["grant"], line) == "solved"


def test_no_theory_is_sure_to_fall_where_a_conflict_is_asked_for():
    view, rng = CHALLENGES["conflict"].position().view(PLAYER), random.Random(1)
    worlds = Worlds.of(view.facts)

    def fells(move):
        game = Game.sample(view, worlds.sample(rng), seed=0)
        game.play(PLAYER, move)
        return fells_a_rival(view, game.view(PLAYER))

    assert not [move for move in view.moves if all(fells(move) for _ in range(40))]


@each_challenge
def test_its_solution_holds_whatever_is_hidden_and_whatever_the_rival_does(challenge):
    view, rng = challenge.position().view(PLAYER), random.Random(1)
    worlds = Worlds.of(view.facts)
    for seed in range(25):
        game = Game.sample(view, worlds.sample(rng), seed)
        line = LINES[challenge.name][0]
        assert ending_after(challenge, line, game, lambda seen: rng.choice(seen.moves)) == "solved"


@each_challenge
def test_play_at_random_comes_to_an_end_and_seldom_solves_it(challenge):
    rng = random.Random(1)
    endings = Counter(
        ending_of(challenge, challenge.position(), lambda view: rng.choice(view.moves)) for _ in range(60)
    )
    assert endings["solved"] <= 12


@each_challenge
def test_its_rival_has_no_reply_that_is_never_played(challenge):
    played = set()

    def reply(view):
        assert view.seat == RIVAL
        played.add(move := challenge.reply(view))
        return move

    solution, misses, _ = LINES[challenge.name]
    for line in (solution, *misses):
        ending_after(challenge, line, reply=reply)
    assert set(challenge.replies) <= played


@each_challenge
@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_it_has_its_texts(challenge, language):
    for part in ("", "-goal", "-story", "-nudge", "-lesson"):
        name = f"challenge-{challenge.name}{part}"
        assert locales.text(name, {}, language) not in ("", name)
