import pytest

from alchemists import locales
from alchemists.bots import comparing
from alchemists.bots.magister import Magister
from alchemists.errors import Problem
from alchemists.game.notation import parse_move
from alchemists.replay import judging
from alchemists.replay.decisions import Decision, answer
from alchemists.replay.jobs import JudgeJob, attempt, run_job
from tests.bots.positions import knowing, noting
from tests.game.arranging import Table


def decided(table, moves):
    view = table.game.view(0)
    return Decision(0, 1, 1, view, answer(view, moves.split(", ")))


def judged(table, moves, playouts=16):
    return run_job(JudgeJob(0, decided(table, moves), playouts))


def told(judgment, language="en"):
    return [locales.text(f"reason-{each.code}", each.params, language) for each in judgment.reasons]


def last_paper(known="toad"):
    return knowing(Table(round=6), known).declare("publish")


def test_a_star_on_what_is_ruled_out_is_a_blunder_of_exactly_its_points():
    judgment = judged(last_paper(), "publish toad ---, seal gold")
    assert judgment.best == ("publish toad +-+", "seal gold")
    assert (judgment.cost, judgment.grade, judgment.topic) == (9, "blunder", "publishing")
    assert told(judgment) == ["Seals: −9.", "The known results rule out this theory of toad."]
    assert told(judgment, "pl") == ["Pieczęcie: −9.", "Znane wyniki wykluczają tę teorię ropuchy."]


def test_a_wrong_seal_is_mended_on_the_same_theory():
    judgment = judged(last_paper("mushroom toad"), "publish toad +-+, seal red")
    assert (judgment.best, judgment.cost) == (("publish toad +-+", "seal gold"), 5)
    assert told(judgment) == ["Seals: −5.", "The theory is certain, so a star on it risks nothing."]


def test_declining_is_judged_too():
    judgment = judged(last_paper(), "decline")
    assert judgment.grade == "blunder"
    assert told(judgment)[0] == "Seals: −5."
    assert told(judgment)[-1] == "Seals placed in the rest of the round: 0 instead of 1."


def test_an_equal_choice_is_not_blamed():
    judgments = [
        judged(last_paper("mushroom toad"), f"publish {theory}, seal gold")
        for theory in ("toad +-+", "mushroom ++-")
    ]
    for each in judgments:
        assert (each.cost, each.grade, each.best, each.reasons) == (0, "good", each.played, ())
    assert sum(each.equal is not None for each in judgments) == 1


def test_a_gamble_is_judged_by_its_odds_and_not_by_how_it_fell():
    def gamble(truth):
        table = noting(Table(round=6).truly(toad=truth), "toad is +-+ or +--")
        return judged(table.declare("publish"), "publish toad +-+, seal gold", playouts=60)

    assert gamble("+-+") == gamble("+--")


def test_a_guess_that_came_off_is_still_a_mistake():
    table = Table(round=6).declare("publish")
    assert table.state.solution.answers()["toad"] == "+-+"
    judgment = judged(table, "publish toad +-+, seal gold", playouts=200)
    assert judgment.cost >= 1
    assert "The chance that this theory of toad is right is 13%." in told(judgment)


def test_a_mix_that_is_known_already_wastes_the_experiment():
    table = noting(Table(round=1), "mushroom + toad = red+").give(0, "mushroom toad fern").declare("student")
    judgment = judged(table, "mix mushroom toad", playouts=64)
    assert (judgment.topic, "fern" in judgment.best[0]) == ("experiments", True)
    assert told(judgment)[-1] == "The result of this mix is known already, so it teaches nothing."


def test_a_declaration_is_told_what_it_could_not_pay_for():
    table = knowing(Table(round=3), "toad").give(0, "fern", gold=0).skip_order().play(1, "done")
    better = tuple(map(parse_move, ["place transmute", "place publish", "done"]))
    judgment = run_job(JudgeJob(0, decided(table, "place publish, done"), 16, better))
    assert judgment.topic == "planning"
    assert "No gold is left for “Publish a theory”." in told(judgment)
    assert any(line.startswith("Conferences: −") for line in told(judgment))


def test_a_low_bid_is_told_that_a_rival_sells_first():
    table = knowing(Table(round=4).give(0, "mushroom toad").give(1, "fern flower mandrake scorpion"))
    table.declare("sell, buy, publish", "sell").give(0, gold=0).give(1, reputation=14)
    judgment = run_job(JudgeJob(0, decided(table, "bid 0"), 64, (parse_move("bid 2"),)))
    assert judgment.topic == "selling"
    cause, effect = told(judgment)[-2:]
    assert (cause[:19], effect[:15]) == ("A rival sells first", "No gold is left")


def test_what_the_search_prefers_must_prove_itself_in_fresh_playouts(monkeypatch):
    monkeypatch.setattr(Magister, "plan", lambda self, view: (parse_move("decline"),))
    judgment = judged(last_paper(), "publish toad +-+, seal gold")
    assert (judgment.grade, judgment.best, judgment.equal) == ("good", judgment.played, None)


@pytest.mark.parametrize(
    ("gaps", "is_clear"), [([2] * 8, True), ([0.9] * 30, False), ([12, -8] * 8, False), ([12, -8] * 80, True)]
)
def test_a_gain_must_be_noticeable_and_stand_out_from_the_noise(gaps, is_clear):
    assert comparing.Estimate.of(gaps).exceeds(comparing.NOTICEABLE) == is_clear


def test_another_answer_is_judged_against_the_best():
    table = last_paper("mushroom toad")
    decision, judgment = decided(table, "decline"), judged(table, "decline")

    def cost(*moves):
        return run_job(attempt(decision, judgment, moves)).cost

    assert cost("publish toad +-+", "seal gold") == cost("publish mushroom ++-", "seal gold") == 0
    assert cost("publish toad +-+", "seal silver") == 2


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ([], "not_one_decision"),
        (["publish toad +-+"], "not_one_decision"),
        (["decline", "decline"], "not_one_decision"),
        (["draw"], "not_asked"),
        (["dance"], "unknown_move"),
    ],
)
def test_an_answer_is_one_whole_legal_decision(moves, code):
    with pytest.raises(Problem) as refused:
        answer(last_paper().game.view(0), moves)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("later", "line"),
    [(4, "What follows in the next round: −4."), (-2, "Won back in the next round: +2.")],
)
def test_the_next_round_corrects_a_cost_and_is_told(monkeypatch, later, line):
    table = knowing(Table(round=5), "toad").declare("publish")
    monkeypatch.setattr(judging, "sequel", lambda *_: 0)
    alone = judged(table, "publish toad ---, seal gold").cost
    monkeypatch.setattr(judging, "sequel", lambda *_: later)
    judgment = judged(table, "publish toad ---, seal gold")
    assert judgment.cost == pytest.approx(alone + later)
    assert line in told(judgment)
    monkeypatch.setattr(judging, "sequel", lambda *_: 0.5 - alone)
    assert judged(table, "publish toad ---, seal gold").grade == "good"


def test_the_next_round_shows_what_the_evaluator_missed(monkeypatch):
    view = knowing(Table(round=5), "toad").declare("publish").game.view(0)
    right, wrong = (answer(view, [f"publish toad {each}", "seal gold"]) for each in ("+-+", "---"))
    honest = comparing.sequel(view, right, wrong, 1, 40)
    lead_in = comparing.lead_in

    def blind(game, view, adept):
        return lead_in(game, view, adept) if game.is_over else 0

    monkeypatch.setattr(comparing, "lead_in", blind)
    assert comparing.sequel(view, right, wrong, 1, 40) > honest + 3
