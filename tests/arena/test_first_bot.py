from alchemists.arena import standings, tournament
from tests.locales.sources import ROOT
from tests.project.docs import blocks


def test_the_bot_in_the_docs_beats_random():
    (source,) = blocks(ROOT / "docs" / "arena.md", "python")
    page = {}
    exec(source, page)
    scholar, _ = standings(tournament([page["Scholar"], "random"], games=12, seed=1, workers=0))
    assert scholar.win_interval[0] > 0.5
