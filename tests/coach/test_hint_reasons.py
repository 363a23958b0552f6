import pytest

from alchemists import IllegalMove, locales
from alchemists.bots.magister import Magister
from alchemists.coach.hints import hint
from alchemists.game.moves import DECLINE
from alchemists.replay.decisions import answer
from tests.bots.positions import knowing
from tests.game.arranging import Table
from tests.replay.games import played_by


def told(found, language="en"):
    return [locales.text(f"reason-{each.code}", each.params, language) for each in found.reasons]


def test_a_hint_says_what_its_move_brings():
    found = hint(knowing(Table(round=6), "toad").declare("publish").game.view(0), 1, 16)
    assert (found.moves, found.instead) == (("publish toad +-+", "seal gold"), ("decline",))
    assert told(found)[:2] == ["About 6 points better than doing nothing here.", "Seals: +5."]
    assert "The known results prove this theory of toad." in told(found)


def test_a_hint_finishes_a_declaration_that_is_under_way():
    view = knowing(Table(round=6), "toad").skip_order().play(1, "done").play(0, "place forage").game.view(0)
    found = hint(view, 1, 8)
    assert "place publish" in found.moves
    assert answer(view, found.moves)


def test_a_choice_that_the_closer_look_refutes_is_not_passed_on(monkeypatch):
    monkeypatch.setattr(Magister, "plan", lambda self, view: (DECLINE,))
    found = hint(knowing(Table(round=6), "toad").declare("publish").game.view(0), 1)
    assert found.moves == ("publish toad +-+", "seal gold")


def test_an_only_move_needs_no_other_reason():
    found = hint(Table().declare("transmute").game.view(0), 1)
    assert (found.moves, told(found)) == (("decline",), ["There is no other move."])


def test_a_seat_that_is_not_asked_gets_none():
    with pytest.raises(IllegalMove):
        hint(Table().game.view(1), 1)


def test_each_kind_of_question_gets_a_legal_answer_and_whole_sentences():
    games = [frame.game() for frame in played_by("novice", "adept").frames[:-1]]
    views = [game.view(game.to_act[0]) for game in games]
    for view in {view.question.kind: view for view in views if len(view.moves) > 1}.values():
        found = hint(view, 1, 4)
        assert answer(view, found.moves)
        for sentence in told(found) + told(found, "pl"):
            assert sentence.endswith(".")
            assert "{" not in sentence
