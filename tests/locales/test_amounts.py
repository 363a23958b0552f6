"""A text that counts an amount of the rules is right whatever the amount."""

import re

import pytest
from fluent.syntax import ast

from alchemists import locales
from alchemists.game.cards import ARTIFACTS
from alchemists.preview.figures import Numbers
from tests.locales.catalog import messages, parts

AMOUNTS = {*Numbers.__struct_fields__, *(name for card in ARTIFACTS.values() for name in card.amounts)}
COUNTED = {
    "en": "point|favor|ingredient|card|cube|seal|round",
    "pl": "punkt|sztuk|przysług|składnik|kart|znacznik|pieczę|rund",
}


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_a_noun_that_follows_an_amount_stands_in_a_plural_variant(language):
    frozen = []
    for name, message in messages(language).items():
        for pattern in filter(None, [message.value, *(each.value for each in message.attributes)]):
            for piece, following in zip(pattern.elements, pattern.elements[1:], strict=False):
                shown = {each.id.name for each in parts(piece, ast.VariableReference)}
                counts = shown & AMOUNTS and isinstance(piece.expression, ast.VariableReference)
                if counts and re.match(f" ({COUNTED[language]})", getattr(following, "value", "")):
                    frozen.append(name)
    assert frozen == []


@pytest.mark.parametrize(
    ("language", "count", "words"),
    [
        ("en", 1, "1 favor."),
        ("en", 4, "4 favors."),
        ("pl", 1, "1 przysługę."),
        ("pl", 4, "4 przysługi."),
        ("pl", 12, "12 przysług."),
        ("pl", 22, "22 przysługi."),
    ],
)
def test_a_cards_text_follows_its_amount(language, count, words):
    assert locales.text("about-artifact-hypnotic_amulet", {"favors": count}, language).endswith(words)
