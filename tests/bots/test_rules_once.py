"""An amount is changed in its one place in the engine, and the adept follows."""

import re
from pathlib import Path

import pytest

from alchemists import bots
from alchemists.bots import shopping, situations
from alchemists.game.cards import ARTIFACTS
from alchemists.game.cards.level_1 import DiscountCard
from alchemists.game.cards.level_2 import AmuletOfRhetoric, SealOfAuthority
from alchemists.game.cards.level_3 import CrystalCabinet
from alchemists.game.steps import buy, experiments, publish
from tests.bots.positions import knowing, plan
from tests.game.arranging import Table


def shop(round, artifacts, cards="", gold=5):
    return lambda: Table(round=round).sell(artifacts).give(0, cards, gold=gold).declare("buy")


def desk():
    return knowing(Table(round=6), "toad").give(0, gold=30).declare("publish")


def desk_with_theory():
    return knowing(Table(round=6), "toad").theory("toad", "+-+", "1 red").give(0, gold=30).declare("publish")


def ill_student():
    table = Table().give(0, "toad fern", gold=30).declare("student")
    table.state.student_ill = True
    return table


def forget():
    """The bots remember what they have worked out from the amounts."""
    situations._answers.cache_clear()
    shopping._filled.cache_clear()


@pytest.mark.parametrize(
    ("home", "amount", "changed", "position"),
    [
        (AmuletOfRhetoric, "reputation", 9, shop(5, "amulet_of_rhetoric silver_chalice", gold=4)),
        (SealOfAuthority, "bonus", 9, shop(5, "seal_of_authority silver_chalice", gold=4)),
        (CrystalCabinet, "per_artifact", 9, shop(6, "crystal_cabinet bronze_cup")),
        (DiscountCard, "first_cut", 3, shop(6, "bronze_cup", "discount_card", gold=1)),
        (buy, "SHOPKEEPER_CUT", 3, shop(6, "bronze_cup", "shopkeeper", gold=1)),
        (publish, "BANK_FEE", 30, desk),
        (publish, "ENDORSEMENT_FEE", 29, desk_with_theory),
        (experiments, "STUDENT_FEE", 25, ill_student),
    ],
)
def test_the_adept_follows_a_changed_amount(monkeypatch, request, home, amount, changed, position):
    before = plan(position())
    monkeypatch.setattr(home, amount, changed)
    forget()
    request.addfinalizer(forget)
    table = position()
    assert plan(table) != before
    # It is the adept's judgment that has changed: a move that it now leaves is still legal.
    assert before[0] in table.moves(0)
    table.play(0, *plan(table))


def test_no_bot_names_an_artifact_by_string():
    quoted = re.compile(f"[\"']({'|'.join(ARTIFACTS)})[\"']")
    sources = {
        file.name: file.read_text(encoding="utf-8") for file in Path(bots.__file__).parent.glob("*.py")
    }
    assert "adept.py" in sources
    assert [name for name, source in sources.items() if quoted.search(source)] == []
