import json
from pathlib import Path

import pytest
from msgspec.json import encode

from alchemists.errors import Problem
from alchemists.pocket.carrying import pack_games, read_games, take_games
from tests.pocket.memory import MemoryValues
from tests.pocket.tabs import Tab

pytestmark = pytest.mark.anyio

FIXTURE = Path(__file__).parent / "fixtures" / "games-1.json"


async def carry(source, target):
    return await take_games(target.values, target.host.hall, encode(await pack_games(source.values)))


@pytest.fixture
async def game():
    """One game in two browsers, before anyone has moved."""
    home, away = Tab(MemoryValues()), Tab(MemoryValues())
    table, token = await home.new({"name": "Bo"})
    assert (await carry(home, away)).changed
    return home, away, table, token


async def test_the_further_version_stays_with_the_marks_and_notes_of_both(game):
    home, away, table, token = game
    marks = f"/api/tables/{table}/marks"
    await home.ask("PUT", marks, token, marks={"toad": {"+++": "out", "---": "maybe"}}, notes="at home")
    await away.ask("PUT", marks, token, marks={"toad": {"---": "sure"}}, notes="away")
    moved = await away.keep(table, token)
    both = {"marks": {"toad": {"+++": "out", "---": "sure"}}, "notes": "away\nat home"}
    for source, target in ((home, away), (away, home)):
        taken = await carry(source, target)
        assert (taken.changed, taken.copies) == (True, {})
        assert not (await carry(source, target)).changed
        assert (await target.ask("GET", f"/api/tables/{table}", token))["view"] == moved["view"]
        assert await target.ask("GET", marks, token) == both


async def test_a_game_played_on_differently_is_kept_twice(game):
    home, away, table, token = game
    ours, theirs = await home.keep(table, token, 0), await away.keep(table, token, -1)
    assert ours["view"] != theirs["view"]
    copy = (await carry(away, home)).copies[table]
    again = await carry(away, home)
    assert (again.changed, again.copies) == (False, {table: copy})
    for each, state in ((table, ours), (copy, theirs)):
        assert (await home.ask("GET", f"/api/tables/{each}", token))["view"] == state["view"]


@pytest.mark.parametrize(
    ("packed", "code"),
    [
        ({"version": 2, "games": []}, "things_newer"),
        ({"version": 1, "entries": {"request/x": ""}}, "things_damaged"),
        ({"version": 1, "entries": {f"step/{'a' * 20}/1": ""}}, "things_damaged"),
        ({"version": 1, "entries": {f"table/{'a' * 20}": "?"}}, "things_damaged"),
        ([], "things_damaged"),
    ],
)
async def test_other_data_is_refused(packed, code):
    with pytest.raises(Problem) as refused:
        await read_games(encode(packed))
    assert refused.value.code == code


async def test_games_of_the_first_format_open_and_go_on():
    """Its entries are also just what IndexedDB holds."""
    stored, tab = json.loads(FIXTURE.read_bytes()), Tab(MemoryValues())
    await take_games(tab.values, tab.host.hall, encode(stored["games"]))
    table, token = stored["table"], stored["token"]
    assert (await tab.ask("GET", f"/api/tables/{table}/marks", token))["notes"] == "toad is +++"
    assert (await tab.keep(table, token))["step"] == stored["step"] + 1
