"""What must hold at every decision of any game."""

import json
import os
import random
import subprocess
import sys
from collections import Counter

import pytest

from alchemists import Game, IllegalMove
from alchemists.alchemy import INGREDIENTS
from alchemists.game.notation import parse_move
from tests.game.playing import decisions, finish, random_game

FAVORS = {"assistant": 4, "associate": 3, "custodian": 3, "herbalist": 4}
FAVORS |= {"sage": 2, "shopkeeper": 2, "barmaid": 2, "merchant": 2}
SEALS = {"gold": 2, "silver": 3, "red": 2, "green": 2, "blue": 2}


def assert_cards_and_seals_are_conserved(state):
    players = state["players"]
    held = [card for player in players for card in player["ingredients"] + player["set_aside"]]
    piles = state["ingredient_row"] + state["ingredient_deck"] + state["ingredient_discards"]
    assert Counter(held + piles) == dict.fromkeys(INGREDIENTS, 5)
    held = [favor for player in players for favor in player["favors"]]
    favors = FAVORS | ({"publisher": 2} if "publisher" in state["sets"] else {})
    assert Counter(held + state["favor_deck"] + state["favor_discards"] + state["favors_played"]) == favors
    for seat, player in enumerate(players):
        placed = [
            s["kind"] for t in state["theories"] + state["fallen"] for s in t["seals"] if s["seat"] == seat
        ]
        assert Counter(placed + player["seals"]) == SEALS


class Books:
    """Follows cubes, gold and reputation from the events alone."""

    def __init__(self, view):
        self.gold = [player.gold for player in view.players]
        self.reputation = [player.reputation for player in view.players]
        self.cubes = [3] * len(view.players)
        self.poisoned = set()

    def note(self, event):
        seat, count = event.get("seat"), len(self.cubes)
        match event["type"]:
            case "gold_changed":
                self.gold[seat] += event["amount"]
            case "reputation_changed":
                self.reputation[seat] += event["amount"]
            case "placed":
                self.cubes[seat] -= event["cubes"]
            case "declined":
                self.cubes[seat] += event["cubes"]
            case "favor_played" if event["favor"] == "assistant":
                self.cubes[seat] += 1
            case "poisoned":
                self.poisoned.add(seat)
            case "round_started" if event["round"] > 1:
                self.cubes = [8 - count - (each in self.poisoned) for each in range(count)]
                self.poisoned = set()
        if "reasons" in event:
            assert sum(reason["amount"] for reason in event["reasons"]) == event["amount"]

    def check(self, view):
        assert [(p.gold, p.reputation, p.cubes) for p in view.players] == list(
            zip(self.gold, self.reputation, self.cubes, strict=True)
        )
        assert min(self.gold + self.cubes) >= 0
        assert min(self.reputation) >= 1


@pytest.mark.parametrize("seed", range(18))
def test_invariants(seed):
    books = Books(random_game(seed).view(None))
    for game, seat, move in decisions(seed):
        for each in range(len(books.gold)):
            assert bool(game.legal_moves(each)) == (each in game.to_act)
        moves = game.legal_moves(seat)
        assert len(set(moves)) == len(moves)
        assert parse_move(str(move)) == move
        assert game.forced_move(seat) is None or moves == [game.forced_move(seat)]
        books.check(game.view(None))

        save = game.to_dict()
        assert_cards_and_seals_are_conserved(save["state"])
        copy, loaded = game.copy(), Game.from_dict(json.loads(json.dumps(save)))
        played = copy.play(seat, move)
        assert game.to_dict() == save
        assert loaded.play(seat, str(move)) == played
        assert loaded.to_dict() == copy.to_dict() != save
        for event in played.events:
            books.note(event.to_dict())


@pytest.mark.parametrize("seed", range(6))
def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(seed):
    rng, seen = random.Random(seed), []
    for game, seat, move in decisions(seed):
        seen.append(move)
        save = game.to_dict()
        for other in rng.choices(seen, k=6):
            if other not in game.legal_moves(seat):
                with pytest.raises(IllegalMove) as refused:
                    game.play(seat, other)
                verbs = {each.verb for each in game.legal_moves(seat)}
                assert refused.value.code != "not_asked" or other.verb not in verbs
                assert "{" not in refused.value.translate("pl") + refused.value.message
        assert game.to_dict() == save


@pytest.mark.parametrize("seed", range(6))
def test_the_order_of_sealed_choices_changes_nothing(seed):
    for game, *_ in decisions(seed):
        if len(game.to_act) > 1:
            saves = []
            for seats in (game.to_act, game.to_act[::-1]):
                copy = game.copy()
                for seat in seats:
                    copy.play(seat, copy.legal_moves(seat)[-1])
                saves.append(copy.to_dict())
            assert saves[0] == saves[1]


@pytest.mark.parametrize("seed", range(9))
def test_a_sample_fits_its_view_and_can_be_played_out(seed):
    rng = random.Random(seed)
    for n, (game, *_) in enumerate(decisions(seed)):
        seat = rng.choice([None, *range(2 + seed % 3)])
        view, solution = game.view(seat), game._state.solution
        sample = Game.sample(view, solution.answers(), n)
        assert sample.view(seat) == view
        assert all(fact.holds(solution) for player in sample._state.players for fact in player.facts)
        loaded = Game.from_dict(sample.to_dict())
        if n % 25 == 0:
            assert finish(loaded).scores
    assert Game.sample(game.view(0), solution, 1).scores == game.scores


def test_samples_follow_their_own_seed():
    game = Game.new(seed=5)
    samples = [Game.sample(game.view(0), game._state.solution, seed).to_dict() for seed in (5, 5, 6)]
    assert samples[0] == samples[1] != samples[2]
    assert samples[0]["state"]["key"] != game.to_dict()["state"]["key"]


def test_a_seed_gives_the_same_game_in_every_process():
    script = "from tests.game.playing import *; print(finish(random_game(7)).to_dict())"
    other = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        check=True,
    )
    assert other.stdout.decode().strip() == str(finish(random_game(7)).to_dict())
