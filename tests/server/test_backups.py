import errno
import random
import shlex
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy.exc import OperationalError

from alchemists import cli
from alchemists.errors import Problem
from alchemists.server.storage import backup, backup_file
from alchemists.server.storage.backup import back_up, restore
from tests.game.arranging import Table as Arranged
from tests.locales.sources import ROOT
from tests.project.docs import blocks
from tests.server.stored import FOLDER
from tests.server.tables import Table
from tests.serving import site

FIRST, SECOND = FOLDER / "database-1.db", FOLDER / "backup-2.db"
DAMAGED = {"backup_damaged", "not_a_backup"}


@pytest.fixture
def refusal(tmp_path):
    """Restores these bytes, and gives the refusal's code, or None. A refusal must leave no database."""

    def refusal(content):
        file, target = tmp_path / "backup", tmp_path / "restored.db"
        target.unlink(missing_ok=True)
        file.write_bytes(content)
        try:
            restore(f"sqlite:///{target}", file)
        except Problem as problem:
            assert not target.exists()
            return problem.code
        return None

    return refusal


def flipped(content, at, bits=0xFF):
    return content[:at] + bytes([content[at] ^ bits]) + content[at + 1 :]


def rows(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


@pytest.mark.parametrize("file", [FIRST, SECOND], ids=["format 1", "format 2"])
def test_a_backup_of_the_wrong_length_is_refused(refusal, file):
    whole = file.read_bytes()
    cuts = [*range(1, 301), 600, *range(32, len(whole) - 100, 4096), *range(4096, len(whole) - 100, 4096)]
    assert {refusal(whole[:-cut]) for cut in cuts} | {refusal(whole + b"\n")} == {"backup_damaged"}
    assert {refusal(whole[:length]) for length in range(100)} == DAMAGED
    assert refusal(whole) is None


def test_any_changed_byte_is_refused(refusal, tmp_path):
    back_up(f"sqlite:///{shutil.copy(FIRST, tmp_path)}", tmp_path / "fresh")
    whole, rng = (tmp_path / "fresh").read_bytes(), random.Random(1)
    places = [*range(100), *rng.sample(range(len(whole)), 300), *range(len(whole) - 40, len(whole))]
    assert {refusal(flipped(whole, at, 1 << rng.randrange(8))) for at in places} == DAMAGED
    as_older_formats = (flipped(whole, 63, backup_file.FORMAT ^ older) for older in (0, 1))
    assert set(map(refusal, as_older_formats)) == {"backup_damaged"}


def test_in_the_first_format_a_change_is_refused_or_spares_every_record(refusal, tmp_path):
    whole, rng = FIRST.read_bytes(), random.Random(1)
    records = (
        "SELECT id, steps.step, kind, events, state, setup"
        " FROM steps JOIN tables ON id = table_id ORDER BY 1, 2"
    )
    expected, refused = rows(shutil.copy(FIRST, tmp_path), records), 0
    for at in [*range(16, 100, 3), *rng.sample(range(len(whole)), 60)]:
        if code := refusal(flipped(whole, at)):
            assert code in DAMAGED
            refused += 1
        else:
            assert rows(tmp_path / "restored.db", records) == expected
    assert refused


def test_a_newer_backup_is_not_called_damaged(refusal, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backup_file, "FORMAT", backup_file.FORMAT + 1)
        back_up(f"sqlite:///{shutil.copy(FIRST, tmp_path)}", tmp_path / "newer")
    assert refusal((tmp_path / "newer").read_bytes()) == "newer_database"


def test_what_is_left_of_a_refused_backup_can_be_saved(refusal, tmp_path):
    (tmp_path / "cut").write_bytes(SECOND.read_bytes()[:-5])
    assert back_up(f"sqlite:///{tmp_path / 'cut'}", tmp_path / "saved") == 31
    assert refusal((tmp_path / "saved").read_bytes()) is None


@pytest.mark.parametrize(
    ("module", "name", "error"),
    [
        (backup, "_count", OperationalError("", None, sqlite3.OperationalError("disk I/O error"))),
        (backup_file.os, "fsync", OSError(errno.ENOSPC, "No space left on device")),
    ],
)
def test_a_backup_that_fails_leaves_only_the_earlier_one(tmp_path, monkeypatch, module, name, error):
    def fail(*_):
        raise error

    url, folder = f"sqlite:///{shutil.copy(FIRST, tmp_path)}", tmp_path / "backups"
    folder.mkdir()
    shutil.copy(SECOND, folder / "earlier")
    monkeypatch.setattr(module, name, fail)
    for file in ("earlier", "new"):
        with pytest.raises(Problem, match=f"The backup to .*{file} failed"):
            back_up(url, folder / file)
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == {"earlier": SECOND.read_bytes()}


def test_any_path_will_do(tmp_path, monkeypatch):
    # What Windows makes of \\server\share, and SQLite refuses.
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server/share/{path.name}")
    folder = tmp_path / "Zażółć a?mode=ro #1 %41 100%"
    url = f"sqlite:///{folder / 'a?b#c%20.db'}"
    assert restore(url, FIRST) == back_up(url, folder / "kopia #?%") == 31
    assert restore(f"sqlite:///{folder / 'ż.db'}", folder / "kopia #?%") == 31
    assert sorted(file.name for file in folder.iterdir()) == ["a?b#c%20.db", "kopia #?%", "ż.db"]


def test_the_manuals_commands_work_on_its_services_database(tmp_path):
    page = ROOT / "docs" / "hosting.md"

    def here(text):
        return text.replace("/var/lib/alchemists", tmp_path.as_posix())

    unit = dict(line.split("=", 1) for line in blocks(page, "ini")[0].splitlines() if "=" in line)
    with site(here(unit["Environment"].removeprefix("ALCHEMISTS_DATABASE="))) as http:
        table = Table.new(http)
        lines = here("".join(blocks(page, "sh"))).replace("\\\n", "").replace("…", table.id).splitlines()
        as_service = ["sudo", "-u", unit["User"], unit["ExecStart"].split()[0]]
        commands = [words[4:] for words in map(shlex.split, lines) if words[:4] == as_service]
        assert [words[0] for words in commands] == ["seat-link", "backup", "restore"]
        assert [cli.run(words) for words in commands] == [0, 0, 0]
    with site(commands[-1][-1]) as http:
        assert table.through(http).events()[-1]["type"] == "link_reissued"


def test_a_plan_is_played_after_a_restore(tmp_path):
    old, new = (f"sqlite:///{tmp_path / name}" for name in ("old.db", "new.db"))
    with site(old) as http:
        table = Table.hosting(http, Arranged().give(0, "toad").declare("forage, transmute", "forage").game)
        assert table.send("PUT", "/plan", 1, {"plan": [{"space": "forage", "moves": ["draw"]}]}).is_success
    back_up(old, tmp_path / "backup")
    restore(new, tmp_path / "backup")
    with site(new) as http:
        view = table.through(http).play(0, "draw")["view"]
    assert (view["to_act"], view["players"][1]["ingredients"]) == ([0], 1)
