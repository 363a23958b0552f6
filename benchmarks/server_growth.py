"""What a finished game takes on disk, and whether a move gets dearer as the database fills.

    python -m benchmarks.server_growth [--games 1000 10000] [--moves 2000]

Real four-player games of adepts are played through the server's own code. The database is then filled with
copies of one, every row of it, so 10,000 games need about 4 GB in --folder.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from alchemists.api.requests import NewSeat, NewTable
from alchemists.bots import make_bot
from alchemists.game.components import Variant
from alchemists.server.storage.database import Database
from alchemists.server.storage.schema.tables import steps, tables
from alchemists.server.storage.tables import SqlStore
from alchemists.tables import play, seating, tokens
from alchemists.tables.hall import Hall


async def new_table(hall, players=4):
    request = NewTable(variant=Variant.MASTER, seats=[NewSeat(bot="adept")] * players)
    seats = [seat.seat(request.variant) for seat in request.seats]
    return await hall.create(seating.new_table(request.options(), seats, "", ""), None)


async def one_move(hall, table, choose):
    seat = table.bots_to_act[0]
    move = str(choose(table.view(seat)))
    return await hall.change(
        table.id, partial(play.bot_answers, seat=seat, decision=table.decision(seat), move=move)
    )


def disk_used(database):
    pragma = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return database.run(False, lambda connection: connection.exec_driver_sql(pragma).scalar())


async def finished_game(database, players):
    hall, before = Hall(SqlStore(database)), disk_used(database)
    table = await new_table(hall, players)
    while not table.is_over:
        table = await one_move(hall, table, make_bot("adept", table.step).choose)
    return table, disk_used(database) - before


def copy_game(connection, table_id):
    new_id = tokens.derive_id(tokens.new_secret())
    for table in (tables, steps):
        key, *rest = (column.name for column in table.c)
        others = ", ".join(rest)
        copy = (
            f"INSERT INTO {table.name} ({key}, {others}) SELECT ?, {others} FROM {table.name} WHERE {key} = ?"
        )
        connection.exec_driver_sql(copy, (new_id, table_id))


async def cost_of_a_move(database, moves):
    """Each move is at a table that is not cached, so it is read from the database too."""
    rng, times = random.Random(1), []
    ids = [(await new_table(Hall(SqlStore(database)))).id for _ in range(moves // 20)]
    cpu = time.process_time()
    for table_id in ids * 20:
        hall, start = Hall(SqlStore(database)), time.perf_counter()
        await one_move(hall, await hall.get(table_id), lambda view: rng.choice(view.moves))
        times.append(time.perf_counter() - start)
    return (time.process_time() - cpu) / len(times), statistics.median(times)


async def run(database, options):
    for players in (2, 3, 4):
        games = [await finished_game(database, players) for _ in range(options.samples)]
        table, size = max(games, key=lambda game: game[1])
        print(f"{players} players, largest of {len(games)} games: {table.step} steps, {size / 1e3:.0f} kB")
    stored = 3 * options.samples
    for wanted in options.games:
        for _ in range(wanted - stored):
            database.run(True, lambda connection: copy_game(connection, table.id))
        stored = wanted
        cpu, wall = await cost_of_a_move(database, options.moves)
        print(f"{stored} games, {disk_used(database) / 1e9:.2f} GB: ", end="")
        print(f"a move takes {cpu * 1e3:.2f} ms of CPU, median {wall * 1e3:.2f} ms in all")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1_000, 10_000])
    parser.add_argument("--moves", type=int, default=2_000)
    parser.add_argument("--samples", type=int, default=5, help="games played per player count")
    parser.add_argument("--folder", type=Path)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory(dir=options.folder) as folder,
        closing(Database(f"sqlite:///{Path(folder) / 'growth.db'}")) as database,
    ):
        asyncio.run(run(database, options))


if __name__ == "__main__":
    main()
