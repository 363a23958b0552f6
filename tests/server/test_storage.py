import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, select, text, update

from alchemists import cli
from alchemists.errors import Problem
from alchemists.refusals import Unavailable
from alchemists.server.storage import probe
from alchemists.server.storage.database import Database, sqlite_file
from alchemists.server.storage.forgetting import forget_before
from alchemists.server.storage.listener import Listener
from alchemists.server.storage.schema import all_tables, metadata
from alchemists.server.storage.schema.tables import steps, tables
from alchemists.tables.packing import FORMAT
from tests.postgres import pgbouncer, pooler_program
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
    assert refusal(client.get("/api/health")) == (503, "storage_unavailable")
    pages[0] = 2**30
    ok(client.get("/api/health"))
    assert ok(table.answer(*answer))["step"] > state["step"]


def test_health_is_503_while_the_database_is_read_only(database, monkeypatch):
    monkeypatch.setattr(probe, "TRUSTED_SECONDS", 0)
    with site(database) as http:
        table, opened, read_only = Table.new(http), http.app.state.site.database, [True]
        ok(http.get("/api/health"))
        before = contents(database)

        # As with a file's permissions or a role's settings, it is decided when a connection opens.
        @event.listens_for(opened.engine, "connect")
        def restrict(raw, _):
            if read_only:
                raw.execute(
                    "PRAGMA query_only = ON" if opened.is_sqlite else "SET default_transaction_read_only = on"
                )
                raw.commit()

        opened.engine.dispose()
        assert refusal(http.get("/api/health")) == (503, "storage_unavailable")
        state = table.get(0)
        assert table.answer(0, state["decision"], state["view"]["moves"][0]).status_code == 503
        read_only.clear()
        until(lambda: http.get("/api/health").is_success)
        assert contents(database) == before
        table.play(0)


def test_many_health_checks_cost_one_write(client, monkeypatch):
    monkeypatch.setattr(probe, "TRUSTED_SECONDS", 3600)
    written = []
    event.listen(
        client.app.state.site.database.engine, "before_cursor_execute", lambda *call: written.append(call[2])
    )
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: client.get("/api/health").status_code, range(40))) == {200}
    assert sum(statement.startswith("INSERT INTO tables") for statement in written) == 1


@pytest.fixture
def pooled(cluster):
    """An empty database behind PgBouncer, in the mode given."""
    if not pooler_program():
        pytest.skip("PgBouncer is not installed")
    return lambda mode: pgbouncer(cluster, mode)


def test_tables_are_played_and_backed_up_through_a_pooler_in_transaction_mode(pooled, tmp_path):
    with pooled("transaction") as url, site(url) as http, site(url) as elsewhere:
        tables = [Table.new(each) for each in (http, elsewhere) * 3]
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda table: table.play_until(lambda view: view["round"] == 2), tables))
        with elsewhere.websocket_connect(f"{tables[0].path}/live") as socket:
            socket.send_json({})
            socket.receive_json()
            step = tables[0].play(tables[0].turn()["seat"])["step"]
            until(lambda: socket.receive_json()["step"] == step)
        ok(http.get("/api/health"))
        assert cli.run(["backup", str(tmp_path / "backup"), "--database", url]) == 0


def test_a_pooler_in_session_mode_is_listened_through(pooled):
    heard = []
    with pooled("session") as url, closing(Database(url)) as database:
        listener = Listener(database.engine, lambda *news: heard.append(news), print)
        listener.start()
        until(lambda: execute(url, text("NOTIFY alchemists, 'a 1'")) or heard)
        listener.stop()
    assert heard[0] == ("a", 1)


def test_listening_is_given_up_where_a_busy_pooler_shares_sessions(pooled, monkeypatch):
    monkeypatch.setattr("alchemists.server.storage.listener.TRIAL_SECONDS", 0.2)
    heard = []
    with pooled("transaction") as url, closing(Database(url)) as database:
        listeners = [Listener(database.engine, lambda *news: heard.append(news), print) for _ in range(4)]
        for listener in listeners:
            listener.start()
        news = text("NOTIFY alchemists, 'a 1'")
        until(lambda: execute(url, news) or not any(each.is_alive() for each in listeners))
    assert not heard


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_the_databases_encoding_does_not_matter(cluster, encoding):
    url = cluster.new_database(encoding)
    with site(url) as http:
        table = Table.new(http, {"name": "Żaneta 👩"}, ADA)
        table.play(0)
    with site(url) as http:
        assert table.through(http).get()["table"]["seats"][0]["name"] == "Żaneta 👩"
        table.through(http).play(1)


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
