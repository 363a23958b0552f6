"""Python's answers, for the client's unit tests. It reads `[function, arguments]` and writes JSON."""

import json
import random
import sys

from alchemists import Game
from alchemists.alchemy import (
    COLORED_POTIONS,
    COLORS,
    INGREDIENTS,
    PAIRS,
    POTIONS,
    Animation,
    GolemTest,
    Has,
    Makes,
    Shines,
)
from alchemists.alchemy.codes import clean_code, codes_for, is_ambiguous, read_code
from alchemists.alchemy.elements import potions_of
from alchemists.deduction import Notebook
from alchemists.errors import Problem
from alchemists.reader import Reader

GOLEM_WORDS = {(True, True): "both", (True, False): "ears", (False, True): "chest", (False, False): "neither"}


def read_codes(codes):
    def read(code):
        secret = read_code(code)
        return {
            "solution": dict(zip(INGREDIENTS, secret.solution.alchemicals, strict=True)),
            "golem": secret.golem and f"{secret.golem.ears}, {secret.golem.chest}",
            "ambiguous": is_ambiguous(code),
        }

    return list(map(read, codes))


def never_issued(codes):
    return [code for code in codes if code not in codes_for(read_code(code))]


def clean_codes(typed):
    def clean(code):
        try:
            return clean_code(code)
        except Problem:
            return None

    return list(map(clean, typed))


def _questions(reader):
    """Each as kind, cards and what it is about, then the answer and the fact that it teaches."""
    for cards in PAIRS:
        yield "student", cards, None, reader.mix(*cards), Makes.of(*cards, [reader.mix(*cards)])
        for potion in COLORED_POTIONS:
            quality = reader.sell(potion, *cards)
            yield "sell", cards, potion, quality, Makes.of(*cards, potions_of(quality, potion))
        for potion in POTIONS:
            yes = reader.confirm(*cards, potion)
            left = [other for other in POTIONS if (other is potion) == yes]
            yield "confirm", cards, potion, "yes" if yes else "no", Makes.of(*cards, left)
        if reader.golem:
            lives = reader.animate(*cards)
            yield "animate", cards, None, "yes" if lives else "no", Animation(*cards, lives)
    for card, alchemical in reader.answers().items():
        for color in COLORS:
            yield "aspect", [card], color, reader.aspect(card, color), Has(card, (alchemical.aspect(color),))
        if reader.golem:
            yield "library", [card], None, reader.library(card), Shines(card, alchemical.is_solar)
            reaction = reader.test_golem(card)
            yield "golem", [card], None, GOLEM_WORDS[reaction], GolemTest(card, *reaction)


def every_question(codes):
    return [
        {
            "code": code,
            "kind": kind,
            "cards": cards,
            "about": about,
            "answer": said,
            "fact": fact and str(fact),
        }
        for code in codes
        for kind, cards, about, said, fact in _questions(Reader(code))
    ]


def facts_in(lines):
    """What each line of notes says, in Python's spelling."""
    return [line and str(*Notebook([line]).facts) for line in lines]


def played_game(players, variant):
    # Here, because each call starts Python anew, and the others need none of this.
    from tests.direct import direct
    from tests.server.tables import Table

    rng = random.Random(1)

    def choose(view):
        eager = [move for move in view["moves"] if move not in ("done", "decline", "pass")]
        return rng.choice(eager or view["moves"])

    with direct() as http:
        table = Table.hosting(http, Game.new(players, variant, seed=1))
        table.finish(choose)
        steps = []
        while more := table.get(0, f"/steps?views=true&after={len(steps) - 1}")["steps"]:
            steps += more
        return {"steps": steps, "figures": http.get("/api/figures").json()}


def whole_answers():
    """For every kind of question: its preview, and a few whole answers of each type of move."""
    import msgspec

    from alchemists.api.playing import preview_of
    from alchemists.api.requests import Draft
    from alchemists.game.moves import Unfinished
    from alchemists.preview.choices import notated
    from alchemists.tables.wire import encode
    from tests.browser.crowded import positions
    from tests.direct import direct
    from tests.game.arranging import Table

    rng = random.Random(1)

    def finished(game, seat, move):
        game, moves = game.copy(), [move]
        while isinstance(moves[-1], Unfinished):
            game.play(seat, moves[-1])
            moves.append(rng.choice(game.legal_moves(seat)))
        return list(map(notated, moves))

    def asked(game):
        seat, by_type = game.to_act[0], {}
        for move in game.legal_moves(seat):
            by_type.setdefault(type(move), []).append(move)
        firsts = [move for alike in by_type.values() for move in rng.sample(alike, min(8, len(alike)))]
        answers = [finished(game, seat, move) for move in firsts]
        return {"preview": preview_of(game.view(seat), Draft(moves=[])), "answers": answers}

    reviser = (
        Table(promos=["publisher"]).give(0, "publisher").theory("toad", "-+-", "0 red").declare("debunk")
    )
    endorser = Table().give(0, gold=5).theory("toad", "-+-", "1 red").declare("publish")
    games = [reviser.game, endorser.game, *(game for game, _ in positions().values())]
    questions = [asked(game) for game in games if game.to_act]
    with direct() as http:
        return {
            "questions": msgspec.json.decode(encode(questions)),
            "figures": http.get("/api/figures").json(),
        }


if __name__ == "__main__":
    name, arguments = json.load(sys.stdin.buffer)
    json.dump(globals()[name](*arguments), sys.stdout)
