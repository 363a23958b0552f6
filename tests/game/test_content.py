"""What it takes to add to the game. Declaring lasts as long as Python does, so it is done in another."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from msgspec import to_builtins

from alchemists import Game
from alchemists.errors import Problem
from alchemists.game.content import SETS
from tests.game.saved import saves
from tests.locales.sources import ROOT
from tests.project.docs import blocks

[INK_WELL] = blocks(ROOT / "docs" / "architecture.md", "python")

USUAL_GAMES = """
import json
from alchemists import Game
from alchemists.arena.actions import actions_of
from tests.game.playing import finish
from tests.game.saved import saves

games = [finish(Game.new(2 + seed, seed=seed)).to_dict() for seed in range(3)]
stored = [Game.from_dict(save).to_dict() for save in saves(1).values()]
print(json.dumps([games, stored, [str(move) for move in actions_of(("base",))]]))
"""


def printed(script, package=ROOT / "src"):
    settings = os.environ | {"PYTHONPATH": os.pathsep.join([str(package), str(ROOT)])}
    output = subprocess.check_output([sys.executable, "-c", script], env=settings, text=True)
    return json.loads(output.splitlines()[-1])


def edited(tmp_path, *edits):
    """A copy of the package. Each edit is a file of `game/`, a text in it, and what replaces that."""
    leave = shutil.ignore_patterns("static", "server", "reader", "__pycache__")
    shutil.copytree(ROOT / "src" / "alchemists", tmp_path / "alchemists", ignore=leave)
    for name, old, new in edits:
        file = tmp_path / "alchemists" / "game" / name
        source = file.read_text(encoding="utf-8")
        assert source.count(old) == 1
        file.write_text(source.replace(old, new), encoding="utf-8")
    return tmp_path


def test_a_new_artifact_and_a_new_favor_change_no_other_game_save_or_action(tmp_path):
    package = edited(
        tmp_path,
        ("components.py", '    PUBLISHER = "publisher"\n', '    PUBLISHER = "publisher"\n    CAT = "cat"\n'),
        ("content.py", "SETS = {\n", 'SETS = {\n    "cat": Content(favors=(Favor.CAT,)),\n'),
    )
    assert printed(INK_WELL + USUAL_GAMES, package) == printed(USUAL_GAMES)


def test_the_manuals_card_does_what_it_says():
    script = """
from tests.game.arranging import Table
table = Table(promos=["ink_well"]).give(0, "ink_well").declare("publish, drink")
print(len(table.play(0, "publish toad +-+", "seal gold")[0].favors))
"""
    assert printed(INK_WELL + script) == 1


def test_a_new_public_field_takes_two_edits(tmp_path):
    last = "    favors_played: tuple[Favor, ...] = ()\n"
    package = edited(
        tmp_path,
        ("public.py", last, last + "    moon: int = 0\n"),
        ("upgrades.py", "_name_the_content,)", '_name_the_content, lambda state: state | {"moon": 3})'),
    )
    script = """
import json
from alchemists import Game
from alchemists.game.schema import json_schemas
from tests.game.saved import saves
old = Game.from_dict(saves(1)["buy"])
again = Game.from_dict(old.copy().to_dict())
sampled = Game.sample(again.view(0), again._state.solution, 1)
moons = [game.view(None).to_dict()["moon"] for game in (old, again, sampled, Game.new())]
print(json.dumps([moons, "moon" in json_schemas()["View"]["properties"]]))
"""
    assert printed(script, package) == [[3, 3, 3, 0], True]


def test_the_base_set_is_that_of_the_first_saves():
    """Saves name their sets, so a card added to one would turn up in stored games."""
    dealt = saves(1)["keep"]["state"]
    favors = [*dealt["favor_deck"], *(favor for player in dealt["players"] for favor in player["favors"])]
    base = SETS["base"]
    assert sorted(favors) == sorted(base.favor_cards)
    assert {part: len(cards) for part, cards in to_builtins(base).items()} == {
        "artifacts": 18,
        "favors": 8,
        "spaces": 10,
        "adventurers": 6,
    }


@pytest.mark.parametrize("promos", [["golem"], ["base"], ["publisher", 7]])
def test_an_unknown_promo_is_refused_with_the_known_ones(promos):
    with pytest.raises(Problem, match="publisher") as refused:
        Game.new(promos=promos)
    assert refused.value.code == "unknown_promo"


@pytest.mark.parametrize("promos", ["publisher", ("publisher", "publisher")])
def test_a_promo_is_added_once_however_it_is_given(promos):
    assert Game.new(seed=1, promos=promos).to_dict() == Game.new(seed=1, promos=["publisher"]).to_dict()


def test_a_save_that_names_an_unknown_set_is_refused():
    save = Game.new(seed=1).to_dict()
    save["state"]["sets"].append("golem")
    with pytest.raises(Problem, match="sets"):
        Game.from_dict(save)
