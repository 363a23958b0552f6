from random import Random

import pytest

from alchemists import Game
from alchemists.arena.match import play_match
from alchemists.bots import BOT_STYLES, STYLED_BOTS, make_bot, name_and_style
from alchemists.bots.styles import STYLES, doubt
from alchemists.errors import Problem
from alchemists.game.notation import parse_move
from benchmarks.bots import BOTH
from benchmarks.styles import HABITS, deeds
from tests.bots.positions import knowing
from tests.game.arranging import Table
from tests.game.saved import saves
from tests.game.scrambling import scrambled


def test_every_style_that_is_offered_exists():
    assert tuple(STYLES) == BOT_STYLES


@pytest.mark.parametrize("style", BOT_STYLES)
def test_a_character_outdoes_a_plain_rival_in_its_habit(style):
    games = [
        (play_match((f"adept-{style}", "adept"), BOTH[n // 2 % 2], n), BOTH[n // 2 % 2]) for n in range(24)
    ]
    done = [deeds(*game) for game in games]
    own, rival = (sum(each[entrant][HABITS[style]] for each in done) for entrant in (0, 1))
    assert own > 1.25 * rival > 0


@pytest.mark.parametrize("style", BOT_STYLES)
def test_a_character_answers_every_question_from_its_view_alone(style):
    rng = Random(1)
    for kind, save in saves().items():
        game = Game.from_dict(save)
        for seat in game.to_act[:1]:
            views = game.view(seat), scrambled(game, seat, rng).view(seat)
            for name in STYLED_BOTS:
                move, same = (make_bot(name, 1, style=style, playouts=8).choose(view) for view in views)
                assert move == same in views[0].moves, (kind, name)


@pytest.mark.parametrize("name", STYLED_BOTS)
def test_a_style_reaches_each_bots_weights_and_taste(name):
    plain, merchant = make_bot(name), make_bot(name, style="merchant")
    assert type(merchant) is type(plain)
    assert (plain.taste, merchant.taste) == (None, STYLES["merchant"].taste)
    assert merchant.weights.keep_for_sale > plain.weights.keep_for_sale
    assert merchant.weights.wrong_seal == plain.weights.wrong_seal


def test_only_a_seal_on_an_unproved_theory_is_doubted():
    table = Table(round=3)
    move = parse_move("publish toad +++")
    assert doubt(table.game.view(0), move) == pytest.approx(7 / 8)
    assert doubt(table.game.view(0), parse_move("draw")) == 0
    knowing(table)
    view = table.game.view(0)
    claims = [
        parse_move(f"publish toad {each}")
        for each in ("+++", "---", "++-", "+-+", "-++", "+--", "-+-", "--+")
    ]
    assert sorted(doubt(view, claim) for claim in claims) == pytest.approx([0] + [1] * 7)


@pytest.mark.parametrize(
    ("name", "style", "code"), [("adept", "shy", "unknown_style"), ("random", "bold", "bot_has_no_style")]
)
def test_a_style_that_cannot_be_is_refused(name, style, code):
    with pytest.raises(Problem) as refused:
        make_bot(name, style=style)
    assert refused.value.code == code


def test_only_our_bots_names_are_split():
    assert name_and_style("adept-merchant") == ("adept", "merchant")
    for name in ("adept", "my-bot", "adept-two:Bot"):
        assert name_and_style(name) == (name, None)


def test_a_magister_leans_less_than_an_adept():
    plain, slightly, fully = (
        make_bot(name, style=style).weights
        for name, style in (("magister", None), ("magister", "bold"), ("adept", "bold"))
    )
    assert plain.publication < slightly.publication < fully.publication
    assert plain.bit[0] < slightly.bit[0] < fully.bit[0]
    assert slightly.gold == plain.gold
