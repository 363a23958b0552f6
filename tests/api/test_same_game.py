import random
import zlib

from tests.direct import direct
from tests.server.tables import Table, ok, until


def views(http):
    """All that a person sees in a game against an adept, moving only when the bot has."""
    table, rng, seen = Table.new(http, {"name": "Ada"}, {"bot": "adept"}), random.Random(1), []
    while True:
        state = until(lambda: 1 not in (state := table.get(0))["view"]["to_act"] and state)
        seen.append(state["view"])
        if state["view"]["is_over"]:
            return seen, table
        ok(table.answer(0, state["decision"], rng.choice(state["view"]["moves"])))


def test_a_seeded_game_is_the_same_in_a_browser_and_its_file_opens_in_both(pocket, same_deal, monkeypatch):
    same = lambda salt, *purpose: zlib.crc32(repr(purpose).encode())  # noqa: E731
    monkeypatch.setattr("alchemists.tables.bot_turns.derive_number", same)
    with direct() as plain:
        (here, ours), (there, theirs) = views(plain), views(pocket)
        assert len(here) > 40
        assert here == there
        for maker, table, opener in ((plain, ours, pocket), (pocket, theirs, plain)):
            file = maker.get(f"/api/tables/{table.id}/file").content
            assert (
                opener.post("/api/replay", content=file).json()
                == maker.post("/api/replay", content=file).json()
            )
