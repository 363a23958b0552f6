import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, select, text, update

from alchemists import cli
from alchemists.errors import Problem
from alchemists.refusals import Unavailable
from alchemists.server.storage.database import Database, sqlite_file
from alchemists.server.storage.forgetting import forget_before
from alchemists.server.storage.schema import all_tables, metadata
from alchemists.server.storage.schema.tables import steps, tables
from alchemists.tables.packing import FORMAT
from tests.server.tables import ADA, BOT, Table, ok, refusal, until
from tests.serving import site


def execute(url, statement):
    with closing(Database(url, as_it_is=True)) as database, database.transaction(write=True) as connection:
        connection.execute(statement)


def contents(url):
    with closing(Database(url)) as database, database.transaction(write=False) as connection:
        return {t.name: connection.execute(select(t).order_by(*t.primary_key)).all() for t in all_tables()}


def test_the_revisions_make_the_declared_tables(database):
    all_tables()
    with closing(Database(database)) as opened, opened.transaction(write=False) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_game_goes_on_after_a_restart_and_no_token_is_stored(database):
    with site(database) as http:
        table = Table.new(http)
        state = table.reach("declare")
    with site(database) as http:
        assert table.through(http).get(state["seat"]) == state
    stored = repr(contents(database))
    assert not any(token in stored for token in (*table.tokens, table.host_token))


def test_a_newer_database_is_refused_untouched(database):
    Database(database).close()
    execute(database, text("INSERT INTO alembic_version VALUES ('tables_99')"))
    file = sqlite_file(database)
    before = file and file.read_bytes()
    with pytest.raises(Problem, match="newer"):
        Database(database)
    assert before == (file and file.read_bytes())


def test_one_bad_table_does_not_touch_the_others(database):
    with site(database) as http:
        newer, ruined, scratched, sound = (Table.new(http) for _ in range(4))
        seat = scratched.reach("declare")["seat"]
        scratched.play(seat, "place student")
        ok(scratched.undo(seat))
        before = scratched.play(seat, "place forage")
    execute(database, update(steps).where(steps.c.table_id == newer.id).values(format=FORMAT + 1))
    execute(database, update(tables).where(tables.c.id == ruined.id).values(setup=b"?", bot_due=0))
    execute(
        database, update(steps).where(steps.c.table_id == scratched.id, steps.c.step > 2).values(state=b"?")
    )
    with site(database) as http:
        assert refusal(newer.through(http).send("GET", "")) == (409, "newer_table")
        assert refusal(ruined.through(http).send("GET", "")) == (500, "table_damaged")
        assert scratched.through(http).get(seat)["view"] == before["view"]
        scratched.through(http).play(seat, "done")
        sound.through(http).play(0)
    assert [row.format for row in contents(database)["steps"] if row.table_id == newer.id] == [FORMAT + 1]


def test_a_full_disk_is_a_clear_503_and_heals(client):
    table, pages = Table.new(client), [1]
    engine = client.app.state.site.database.engine
    event.listen(
        engine, "checkout", lambda raw, *_: raw.execute(f"PRAGMA max_page_count = {pages[0]}").close()
    )
    while True:
        state = table.turn()
        answer = state["seat"], state["decision"], state["view"]["moves"][0]
        if not (reply := table.answer(*answer)).is_success:
            break
    assert refusal(reply) == (503, "storage_unavailable")
    assert table.get(state["seat"]) == state
    pages[0] = 2**30
    assert ok(table.answer(*answer))["step"] > state["step"]


def test_a_lost_database_is_a_clear_503_and_heals(cluster):
    url = cluster.new_database()
    with site(url) as http, site(url) as elsewhere:
        table = Table.new(http, ADA, BOT)
        state = table.reach("order")
        with elsewhere.websocket_connect(f"{table.path}/live") as socket:
            socket.send_json({})
            socket.receive_json()
            cluster.stop()
            try:
                assert refusal(table.answer(0, state["decision"], "order 2")) == (503, "storage_unavailable")
                assert http.get("/api/health").status_code == 503
            finally:
                cluster.start()
            until(lambda: table.answer(0, state["decision"], "order 2").is_success)
            until(lambda: socket.receive_json()["view"]["question"]["kind"] != "order")


def test_a_move_stored_before_its_connection_broke_is_not_played_twice(http, monkeypatch):
    table, database = Table.new(http), http.app.state.site.database
    state, run = table.get(0), database.run

    def lose_the_reply(write, job):
        result = run(write, job)
        if write:
            raise Unavailable("storage_unavailable")
        return result

    answer = 0, state["decision"], state["view"]["moves"][0]
    with monkeypatch.context() as patch:
        patch.setattr(database, "run", lose_the_reply)
        assert table.answer(*answer).status_code == 503
    assert ok(table.answer(*answer))["step"] == state["step"] + 1


def test_only_abandoned_tables_are_forgotten(database):
    with site(database) as http:
        abandoned, finished = Table.new(http), Table.new(http)
        finished.finish()
        moment = time.time()
        recent = Table.new(http)
        http.app.state.site.database.run(True, lambda connection: forget_before(connection, moment))
        assert [table.send("GET", "").status_code for table in (abandoned, finished, recent)] == [
            404,
            200,
            200,
        ]
    assert abandoned.id not in {row.table_id for row in contents(database)["steps"]}


def test_a_backup_taken_while_serving_goes_to_postgresql_and_back(sqlite_url, cluster, tmp_path):
    postgres, again, file = (
        cluster.new_database(),
        f"sqlite:///{tmp_path / 'again.db'}",
        str(tmp_path / "kopia"),
    )
    with site(sqlite_url) as http:
        table = Table.new(http)
        state = table.reach("declare")
        ok(table.send("PUT", "/marks", 0, {"notes": "mine"}))
        assert cli.run(["backup", file, "--database", sqlite_url]) == 0
    for command, url in (("restore", postgres), ("backup", postgres), ("restore", again)):
        assert cli.run([command, file, "--database", url]) == 0
    assert contents(sqlite_url) == contents(postgres) == contents(again)
    with site(postgres) as http:
        assert table.through(http).get(state["seat"]) == state


def test_backup_and_restore_destroy_nothing(client, sqlite_url, tmp_path, capsys):
    def refused(*arguments, database=sqlite_url):
        assert cli.run([*map(str, arguments), "--database", database]) == 2
        return capsys.readouterr().err

    Table.new(client)
    notes, backup, new = tmp_path / "notes", tmp_path / "backup", f"sqlite:///{tmp_path / 'new.db'}"
    notes.write_text("mine", encoding="utf-8")
    assert "not an earlier backup" in refused("backup", notes)
    assert "not an earlier backup" in refused("backup", sqlite_file(sqlite_url))
    assert "no Alchemists database" in refused("backup", backup, database=new)
    assert "not a sound backup" in refused("restore", notes, database=new)
    assert cli.run(["backup", str(backup), "--database", sqlite_url]) == 0
    assert "already holds data" in refused("restore", backup)
    whole = backup.read_bytes()
    backup.write_bytes(whole[: len(whole) // 2])
    assert "backup" in refused("restore", backup, database=new)
    backup.write_bytes(whole)
    execute(f"sqlite:///{backup}", text("INSERT INTO alembic_version VALUES ('tables_99')"))
    assert "newer" in refused("restore", backup, database=new)
    assert not sqlite_file(new).exists()
