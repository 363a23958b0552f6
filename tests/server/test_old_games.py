"""What earlier releases stored keeps opening."""

import hashlib
import json
import shutil

import pytest

from alchemists import cli
from alchemists.server.storage.database import sqlite_file
from alchemists.tables import play
from tests.game.saved import KINDS
from tests.server.stored import FOLDER, MARKS
from tests.server.tables import BO, Table, hurry, ok
from tests.serving import site

BEGUN = 15


def tables_in(http):
    rows = map(json.loads, (FOLDER / "tables-1.jsonl").read_text(encoding="utf-8").splitlines())
    return {kind: Table(http, *key) for kind, *key in rows}


def finish_at_once(table):
    """Through the table's own code, but in one commit: thirty games by HTTP would take too long."""
    running = table.http.app.state.site

    async def edit(change):
        while not (now := change.table).is_over:
            seat = now.game.to_act[0]
            move = hurry({"moves": list(map(str, now.game.legal_moves(seat)))})
            await play.person_answers(
                change, running.hall.store, table.tokens[seat], now.decision(seat), [move]
            )

    table.http.portal.call(running.hall.change, table.id, edit)


def test_a_database_stopped_at_every_kind_of_decision_opens_and_finishes(sqlite_url):
    shutil.copyfile(FOLDER / "database-1.db", sqlite_file(sqlite_url))
    with site(sqlite_url) as http:
        tables = tables_in(http)
        assert set(KINDS) - {"reseal"} < set(tables)
        assert tables["lobby"].get()["table"]["promos"] == []
        tables["lobby"].tokens[1] = ok(tables["lobby"].send("POST", "/seats", None, BO))["token"]
        for table in tables.values():
            if (state := table.turn())["decision"]:
                table.play(state["seat"])
            finish_at_once(table)
            assert table.get()["view"]["revelation"]["winners"]


@pytest.mark.parametrize("backup", ["database-1.db", "backup-2.db"])
def test_its_backup_restores_into_either_kind_of_database(database, backup):
    assert cli.run(["restore", str(FOLDER / backup), "--database", database]) == 0
    with site(database) as http:
        tables = tables_in(http)
        assert tables["bid"].turn()["view"]["question"]["kind"] == "bid"
        assert tables["played"].get(0, "/marks") == MARKS
        assert {"undone", "handed_over", "game_ended"} <= {
            event["type"] for event in tables["played"].events()
        }
        replay = tables["played"].get(None, "/replay?seat=0")
        first, second = (
            ok(http.post("/api/replay?seat=0", content=(FOLDER / f"game-{version}.alchemists").read_bytes()))
            for version in (1, 2)
        )
        assert second == replay
        assert any(frame["standin"] for frame in replay["frames"])
        assert first["frames"] == [frame | {"handovers": [], "standin": None} for frame in replay["frames"]]
        assert first["players"] == [player | {"auto_help": None} for player in replay["players"]]


def test_its_reviews_restore_and_are_not_made_again(database, tmp_path):
    """Through one more backup, made by this release."""
    between, backup = f"sqlite:///{tmp_path / 'between.db'}", str(tmp_path / "backup")
    assert cli.run(["restore", str(FOLDER / "reviews-2.db"), "--database", between]) == 0
    assert cli.run(["backup", backup, "--database", between]) == 0
    assert cli.run(["restore", backup, "--database", database]) == 0
    file = (FOLDER / "game-2.alchemists").read_bytes()
    with site(database) as http:
        whole = ok(http.post("/api/analysis?seat=0", content=file))
        assert (whole["status"], len(whole["analysis"]["costliest"])) == ("done", 3)
        begun = ok(http.get(f"/api/analyses/file-{hashlib.sha256(file).hexdigest()[:32]}-1"))
        assert (begun["status"], begun["analysis"]["done"]) == ("stopped", BEGUN)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_game_file_opens(capsys, version):
    assert cli.run(["replay", str(FOLDER / f"game-{version}.alchemists")]) == 0
    assert "Round 6" in capsys.readouterr().out


def test_a_game_file_names_a_bots_style(capsys):
    assert cli.run(["replay", str(FOLDER / "game-3.alchemists")]) == 0
    assert "adept-merchant" in capsys.readouterr().out
