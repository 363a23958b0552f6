import pytest

from alchemists.game.components import Favor
from alchemists.replay.game_file import GameFile
from tests.server.tables import ADA, BO, OPEN, Table, ok, refusal

PUBLISHER = ["publisher"]


def test_a_table_has_no_promos_unless_it_asks(http):
    state = Table.new(http).get()
    assert (state["table"]["promos"], state["view"]["sets"]) == ([], ["base"])


def test_promos_show_in_the_lobby_and_reach_the_deck(http):
    table = Table.new(http, ADA, OPEN, promos=PUBLISHER * 2)
    (summary,) = ok(http.post("/api/summaries", json={"tables": [{"id": table.id}]}))["tables"]
    assert (summary["table"]["status"], summary["table"]["promos"]) == ("lobby", PUBLISHER)
    ok(table.send("POST", "/seats", None, BO))
    state, plain = table.get(), Table.new(http).get()
    assert state["table"]["promos"] == PUBLISHER
    assert state["view"]["piles"]["favor_deck"] == plain["view"]["piles"]["favor_deck"] + 2


def test_the_file_the_replay_and_a_rematch_keep_them(http):
    table = Table.new(http, promos=PUBLISHER)
    table.finish()
    file = table.send("GET", "/file").content
    assert Favor.PUBLISHER in GameFile.from_bytes(file).frames[0].game().view(None).content.favors
    assert ok(http.post("/api/replay", content=file))["frames"][0]["view"]["sets"] == ["base", "publisher"]
    again = Table(http, ok(table.send("POST", "/rematch", 0))["id"], table.tokens).get()
    assert (again["table"]["promos"], again["view"]["sets"]) == (PUBLISHER, ["base", "publisher"])


@pytest.mark.parametrize(
    ("promos", "code"),
    [
        (["golem"], "unknown_promo"),
        (["base"], "unknown_promo"),
        ("publisher", "bad_field"),
        (PUBLISHER * 17, "bad_field"),
    ],
)
def test_bad_promos_are_refused_before_anyone_waits_in_a_lobby(http, promos, code):
    assert refusal(http.post("/api/tables", json={"seats": [ADA, OPEN], "promos": promos})) == (422, code)
