import pytest

from alchemists.preview.choices import Effect, options
from alchemists.preview.figures import figures
from tests.game.arranging import Table
from tests.game.playing import decisions


def option(table, move, seat=0):
    return next(each for each in options(table.game.view(seat)) if each.move == move)


@pytest.mark.parametrize("seed", [1, 3, 5])
def test_options_are_the_legal_moves_and_blocked_ones(seed):
    for game, seat, _ in decisions(seed):
        unblocked = {each.move for each in options(game.view(seat)) if not each.blocked}
        assert unblocked == set(map(str, game.legal_moves(seat)))


@pytest.mark.parametrize("seed", [1, 3])
def test_choices_that_share_a_price_would_each_get_it_alone(seed, monkeypatch):
    views = [game.view(seat) for game, seat, _ in decisions(seed)]
    views = [view for view in views if any(move.verb in ("mix", "publish") for move in view.moves)]
    shared = list(map(options, views))
    monkeypatch.setattr("alchemists.preview.choices._priced_as", lambda move: move)
    assert views
    assert shared == list(map(options, views))


def test_a_blocked_choice_says_why():
    blocked = option(Table().sell("printing_press").declare("buy"), "buy printing_press").blocked
    assert (blocked.code, blocked.params) == ("not_enough_gold", {"price": 4, "gold": 2})


def test_an_offer_shows_each_quality_with_zone_and_favors():
    table = Table().give(0, "toad fern barmaid merchant", reputation=14).declare("sell")
    offer = option(table, "offer red+ right_sign barmaid merchant")
    assert offer.effect == Effect(gold=1)
    assert [(each.when, each.gold, each.reputation) for each in offer.outcomes] == [
        ("exact", 3, 1),
        ("right_sign", 3, 0),
        ("neutral", 3, 0),
        ("wrong_sign", 0, -2),
    ]


def test_a_master_debunk_shows_what_yes_and_no_would_prove():
    table = Table(variant="master").theory("scorpion", "-++", "1 gold").theory("toad", "--+", "0 gold")
    table.declare("debunk")
    assert option(table, "debunk toad scorpion red-").outcomes == (
        Effect("yes", reputation=-1, verdict="failure"),
        Effect("no", reputation=2, verdict="conflict"),
    )
    assert option(table, "debunk toad scorpion green+").outcomes[0] == Effect(
        "yes", reputation=-3, verdict="falls", falls=("toad",)
    )


def test_an_endorsement_shows_its_price_and_its_grant():
    table = Table().theory("scorpion", "-++", "1 gold").theory("toad", "--+", "0 gold").declare("publish")
    assert option(table, "endorse scorpion").effect == Effect(gold=-2, grants=(1,))


def test_done_shows_the_favors_that_unused_cubes_bring():
    table = Table().skip_order().play(1, "place forage")
    assert option(table, "done", seat=1).effect == Effect(favors_later=2)


def test_figures_come_from_the_engine():
    assert figures().by_players[4].spaces["forage"].cubes == (1, 1)
    assert figures().numbers.fallen_seal_loss == 5
