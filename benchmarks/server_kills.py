"""Kills the server outright, at random moments, while many tables play, and checks what it acknowledged.

python -m benchmarks.server_kills [--kills 100] [--tables 24] [--postgres]
"""

import argparse
import random
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from alchemists.server.storage.database import Database
from tests.postgres import Cluster
from tests.server.crowd import Crowd
from tests.serving import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--postgres", action="store_true")
    options, rng = parser.parse_args(), random.Random(1)
    with ExitStack() as stack:
        url = f"sqlite:///{Path(stack.enter_context(tempfile.TemporaryDirectory())) / 'kills.db'}"
        if options.postgres:
            url = stack.enter_context(Cluster()).new_database()
        crowd, cut_off = None, 0
        for _ in range(options.kills):
            with Server(url) as server:
                crowd = crowd or Crowd(server.http, options.tables)
                crowd.retry(server.http)
                crowd.play_until_it_dies(
                    server.http, lambda: (time.sleep(rng.uniform(0.05, 1.5)), server.kill())
                )
                cut_off += len(crowd.unanswered)
        with Server(url) as server, closing(Database(url)) as database:
            lost = crowd.lost(database)
            crowd.all_go_on(server.http)
            steps = database.run(False, lambda c: c.exec_driver_sql("SELECT count(*) FROM steps").scalar())
    print(f"{options.kills} kills, {len(crowd.tables)} tables of two people and a bot, {steps} steps stored")
    print(f"{len(crowd.acknowledged)} moves acknowledged, {len(lost)} of them lost or doubled")
    print(f"{cut_off} moves were in flight at a kill and were sent again; every game went on")
    raise SystemExit(bool(lost))


if __name__ == "__main__":
    main()
