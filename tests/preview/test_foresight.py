import random

from alchemists import Game
from alchemists.game.components import Space
from alchemists.preview.choices import options
from alchemists.preview.drafts import second_halves
from alchemists.preview.foresight import ActionSlot, asked_now, coming, foresee, view_at
from alchemists.preview.plans import Entry, terms_of, verdict_on
from alchemists.preview.trying import sampled
from tests.game.arranging import Table
from tests.game.playing import random_move


def views(table, seat, **plan):
    ways = {ActionSlot(Space(space), 1): [(move,) for move in moves] for space, moves in plan.items()}
    return [view_at(state, seat) for _, state in foresee(sampled(table.game.view(seat)), seat, ways)]


def test_a_later_action_has_the_cards_that_the_plan_may_take_and_none_that_it_spends_or_draws():
    table = Table().give(0, "toad fern").declare("forage, transmute, student")
    first, second = [
        card for card in dict.fromkeys(table.state.ingredient_row) if card not in table[0].ingredients
    ][:2]
    taking = views(table, 0, forage=[f"take {first}", f"take {second}", "draw"], transmute=["transmute toad"])
    assert [view.question.kind for view in taking] == ["forage", "transmute", "student"]
    assert sorted(taking[-1].hand.ingredients) == sorted(["fern", first, second])
    assert views(table, 0, forage=["draw"])[-1].hand == table.game.view(0).hand


def test_a_planned_experiment_teaches_nothing():
    table = Table().give(0, "toad fern flower mushroom magic_mortar").declare("student, drink")
    last = views(table, 0, student=["mix fern toad"])[-1]
    assert (last.facts, last.players[0].results, last.hand.ingredients) == ((), (), ("mushroom", "flower"))


def test_a_purchase_may_count_on_the_sale_before_it():
    table = Table().give(0, "toad fern", gold=0).sell("magic_mortar").declare("sell, buy")
    assert [*map(str, views(table, 0)[-1].moves)] == ["buy magic_mortar", "decline"]


def test_a_drink_is_riskier_once_reputation_has_risen():
    table = Table().give(0, "toad fern").declare("drink")
    way = ("mix fern toad",)
    entry = Entry(Space.DRINK, 1, ((way, terms_of(sampled(table.game.view(0)), 0, way)),))
    assert verdict_on(sampled(table.game.view(0)), 0, entry) == way
    assert verdict_on(sampled(table.give(0, reputation=18).game.view(0)), 0, entry) == "worse"


def test_in_random_games_each_coming_action_can_be_priced_and_the_open_one_is_the_real_question():
    met = set()
    for seed in range(2):
        game, rng = Game.new(3, "master", seed=seed), random.Random(seed)
        while not game.is_over:
            seat = game.to_act[0]
            view, plan = game.view(seat), {}
            now = sampled(view)
            for slot in coming(now, seat):
                then = view_at(dict(foresee(now, seat, plan))[slot], seat)
                if slot == asked_now(now, seat):
                    assert options(then) == options(view)
                    met.add(slot.space)
                move = rng.choice([each for each in options(then) if not each.blocked]).move
                halves = second_halves(then)[:1] if move.startswith(("exhibit", "offer")) else []
                plan[slot] = [(move, *map(str, halves))]
            if view.question.extra or view.question.kind in ("sell_mix", "exhibit_mix", "declare"):
                assert asked_now(now, seat) is None
            game.play(seat, random_move(game, seat, rng))
    assert met >= {"forage", "transmute", "sell", "buy", "student", "drink", "exhibit"}
