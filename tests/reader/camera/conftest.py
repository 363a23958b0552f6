from pathlib import Path

import pytest

from alchemists.reader.camera import Deck


@pytest.fixture(scope="session")
def deck_file():
    """Taught from `cards.guided()` in the first format, which must keep opening."""
    return Path(__file__).parent / "deck-1.json"


@pytest.fixture(scope="session")
def deck(deck_file):
    return Deck.open(deck_file)
