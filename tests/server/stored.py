"""A database stopped at every kind of decision, and a game file. `python -m tests.server.stored` writes them.

Once a format is released its files never change: they stand for what hosts and players have on their disks.
The database is kept as a backup, which is itself a database, so the one file stands for both formats.
`backup-2.db` and `game-2.alchemists` are that same database and its game, in the second formats.
`reviews-2.db` is a backup with reviews of that file: whole for seat 0, begun for seat 1.
`game-3.alchemists` is from the arena, where `adept-merchant` plays `novice`.
"""

import json
import tempfile
from pathlib import Path

from alchemists import Game
from alchemists.replay.game_file import VERSION
from alchemists.replay.wrappings import SUFFIX
from alchemists.server.storage.backup import back_up
from alchemists.tables.packing import FORMAT
from tests.game.saved import saves
from tests.server.tables import ADA, BO, BOT, OPEN, Table, ok, until
from tests.serving import site

FOLDER = Path(__file__).parent / "fixtures"
MARKS = {"marks": {"toad": {"+++": "out", "+-+": "maybe"}}, "notes": "suppose toad is +-+"}


def played_through(http):
    """A finished game with a step of every kind in it."""
    table = Table.new(http, ADA, OPEN, variant="master", patience=3600)
    table.tokens[1] = ok(table.send("POST", "/seats", None, BO))["token"]
    ok(table.send("PUT", "/marks", 0, MARKS))
    table.play(0)
    ok(table.undo(0))
    ok(table.send("PUT", "/seats/1/bot", 1, BOT))
    until(lambda: 1 not in table.get()["view"]["to_act"])
    ok(table.send("DELETE", "/seats/1/bot", 1))
    table.play_until(lambda view: False)
    return table


def main():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder) / 'site.db'}"
        with site(url) as http:
            tables = {kind: Table.hosting(http, Game.from_dict(save)) for kind, save in saves().items()}
            tables |= {"lobby": Table.new(http, ADA, OPEN), "played": played_through(http)}
            (FOLDER / f"game-{VERSION}{SUFFIX}").write_bytes(tables["played"].send("GET", "/file").content)
        back_up(url, FOLDER / f"database-{FORMAT}.db")
    keys = {kind: [table.id, table.tokens] for kind, table in tables.items()}
    lines = "".join(json.dumps([kind, *key]) + "\n" for kind, key in keys.items())
    (FOLDER / f"tables-{FORMAT}.jsonl").write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    main()
