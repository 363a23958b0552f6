"""The table has words for everything that the engine and the server can bring to it."""

from typing import get_args

import pytest

from alchemists.game.cards import ARTIFACTS
from alchemists.game.components import ZONES, Favor, Space
from alchemists.game.events import EVENTS, Cause, Private
from alchemists.locales import LANGUAGES
from alchemists.preview.figures import Numbers
from alchemists.tables.events import NOTICE_TYPES
from tests.locales.catalog import messages, parameters

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def ids(language, prefix):
    return {name.removeprefix(prefix) for name in messages(language) if name.startswith(prefix)}


def test_every_event_has_a_sentence(language):
    types = {event.__struct_config__.tag for event in EVENTS} | set(NOTICE_TYPES)
    assert types - ids(language, "log-") == set()


def test_just_the_private_events_are_named_and_told_as_private(language):
    for event in EVENTS:
        tag = event.__struct_config__.tag
        assert tag.startswith("you_") == issubclass(event, Private)
        assert not (tag.startswith("you_") and "name" in parameters(messages(language)[f"log-{tag}"]))


def test_every_reason_for_a_change_has_its_words(language):
    assert ids(language, "log-cause-") == set(get_args(Cause))


@pytest.mark.parametrize(("kind", "things"), [("space", Space), ("favor", Favor), ("artifact", ARTIFACTS)])
def test_everything_is_explained_with_figures_that_the_engine_has(language, kind, things):
    assert ids(language, f"about-{kind}-") == set(things)
    for thing in things:
        amounts = ARTIFACTS[thing].amounts if kind == "artifact" else {}
        assert parameters(messages(language)[f"about-{kind}-{thing}"]) <= {
            *Numbers.__struct_fields__,
            *amounts,
        }


def test_every_zone_is_explained(language):
    assert ids(language, "about-zone-") == {zone.name for zone in ZONES}
