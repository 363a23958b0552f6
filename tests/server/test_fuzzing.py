"""Whatever our parsers are given, they answer or raise a Problem with a sentence.

For a longer run: pytest tests/server -k 'fuzzing or schemathesis' --hypothesis-profile=long
"""

import copy
import gzip
import json
from contextlib import contextmanager
from urllib.parse import urlencode

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from alchemists import Game
from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, POTIONS
from alchemists.alchemy.codes import read_code
from alchemists.deduction import Notebook
from alchemists.deduction.links import import_notes
from alchemists.errors import Problem
from alchemists.game import Move
from alchemists.game.notation import parse_move
from alchemists.replay.game_file import Frame, GameFile, Participant, distrusted
from alchemists.replay.review import review
from alchemists.tables.replay import replay_of
from alchemists.tables.wire import encode
from tests.game.playing import finish
from tests.game.saved import saves

fuzzed = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

NAMES = [str(name) for name in (*INGREDIENTS, *POTIONS, *ALCHEMICALS)]
WORDS = [*NAMES, *"+ = != or lub is not has suppose off theory hand solar # , sage gold red 0 3 ² ٣".split()]  # noqa: SIM905
VERBS = [kind.verb for kind in Move.__subclasses__()]
SAVES = saves()
LINKED = {
    "TwoIngredientFact": {"ingredients": [0, 1], "possibleResults": [True, *[False] * 6]},
    "OneIngredientFact": {"ingredient": 2, "setOfAspects": [True, *[False] * 5], "bayesMode": False},
    "LibraryFact": {"ingredient": 3, "isSolar": True},
}

words = st.lists(st.sampled_from(WORDS) | st.text(st.characters(), max_size=4), max_size=7).map(" ".join)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.sampled_from(NAMES)
    | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)


@contextmanager
def answered_or_refused():
    try:
        yield
    except Problem as problem:
        assert all(0 < len(problem.translate(language)) < 1000 for language in ("en", "pl"))  # noqa: PT017


@st.composite
def damaged(draw, whole):
    """A copy with one part, however deep, replaced, doubled or missing."""
    root = parent = copy.deepcopy(whole)
    while True:
        key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list) and draw(st.integers(0, 7))):
            break
        parent = parent[key]
    match draw(st.integers(0, 3)):
        case 0:
            del parent[key]
        case 1 if isinstance(parent, list):
            parent.append(parent[key])
        case _ if type(parent[key]) is int:
            parent[key] = draw(st.integers(-2, 9) | st.integers())
        case _:
            parent[key] = draw(values)
    return root


@fuzzed
@given(st.sampled_from(VERBS), words)
def test_notation(verb, rest):
    with answered_or_refused():
        move = parse_move(f"{verb} {rest}")
        assert parse_move(str(move)) == move


@fuzzed
@given(st.lists(words, max_size=4).map("\n".join) | st.binary())
def test_notes(notes):
    with answered_or_refused():
        assert 0 <= Notebook.parse(notes).worlds <= 40_320


@fuzzed
@given(st.text(st.characters(), max_size=6) | st.from_regex(r" ?[A-Za-zßı]{3,6}", fullmatch=True))
def test_codes(code):
    with answered_or_refused():
        assert len(set(read_code(code).solution.answers().values())) == 8


@fuzzed
@given(damaged(LINKED), st.text(max_size=3))
def test_links(facts, noise):
    fields = {}
    for number, (kind, fact) in enumerate(facts.items()):
        fields |= {f"fact{number}": json.dumps(fact), f"type{number}": kind}
    with answered_or_refused():
        imported = import_notes(f"https://example.org/?expansion=-1&{urlencode(fields)}{noise}")
        assert 0 <= Notebook.parse("\n".join(map(str, imported.lines))).worlds <= 40_320


@fuzzed
@given(st.sampled_from(sorted(SAVES)).flatmap(lambda kind: damaged(SAVES[kind]["state"])))
def test_saves(state):
    with answered_or_refused():
        game = Game.from_dict(SAVES["keep"] | {"state": state})
        assert game.view(0).to_dict()["seat"] == 0
        assert finish(game).scores


def _short_record():
    game = Game.from_dict(SAVES["exhibit"])
    frames = [Frame.of(0, game)]
    while not game.is_over:
        seat = game.to_act[0]
        move = game.legal_moves(seat)[0]
        frames.append(Frame.of(len(frames), game, seat, [move], game.play(seat, move).events))
    players = (Participant("Ada"),) * len(game.scores)
    return json.loads(gzip.decompress(GameFile(players, (*frames[:3], frames[-1])).to_bytes()))


@fuzzed
@given(damaged(_short_record()), st.sampled_from([None, 0]))
def test_game_files(plain, eyes):
    with answered_or_refused(), distrusted():
        record = GameFile.from_bytes(gzip.compress(json.dumps(plain).encode(), 1))
        assert encode([replay_of(record, eyes), review(record)])
