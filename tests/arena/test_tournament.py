import csv
import gc
import json
import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from alchemists import Game
from alchemists.arena import standings, tournament
from alchemists.arena.seeds import bot_seed, game_seed
from alchemists.arena.standings import wilson
from alchemists.cli import run
from alchemists.replay.game_file import GameFile
from tests.locales.sources import ROOT
from tests.postgres import free_port
from tests.server.tables import until

OWN_BOTS = """
import os, random
print("loading")

class Careless:
    "Ignores its seed, chatters, and depends on the order of a set."
    def __init__(self, seed): pass
    def choose(self, view):
        print("thinking")
        return random.choice(list({str(move) for move in view.moves}))

class Steady:
    def __init__(self, seed): self.random = random.Random(seed)
    def choose(self, view): return self.random.choice(view.moves)

class Fussy:
    def __init__(self, seed): pass
    def choose(self, view):
        return self.fail() if view.round == 2 and view.adventurer[0] == "red+" else view.moves[0]

class Crashing(Fussy):
    def fail(self): return 1 / 0

class Cheating(Fussy):
    def fail(self): return "buy everything"

class Dying(Fussy):
    def fail(self): os._exit(1)

class Mute:
    pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(OWN_BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "src"))
    yield tmp_path
    sys.modules.pop("mine", None)


@pytest.fixture
def arena(folder, capfd):
    def arena(line):
        status = run(["arena", *line.split()])
        printed = capfd.readouterr()
        return status, printed.out, printed.err

    return arena


def test_seats_rotate_and_the_parts_add_up():
    outcomes = list(tournament(["random"] * 3, 12, "master", seed=5, workers=0))
    assert Counter(outcome.seats[0] for outcome in outcomes) == {0: 4, 1: 4, 2: 4}
    table = standings(outcomes)
    assert sum(row.wins for row in table) == pytest.approx(12)
    for row in table:
        assert sum(row.points.values()) == pytest.approx(row.mean_score)
        assert row.win_interval[0] < row.win_rate < row.win_interval[1]

    last = outcomes[-1]
    game = Game.new(3, "master", last.seed)
    for seat, move in last.moves:
        game.play(seat, move)
    assert [game.scores[seat] for seat in last.seats] == [score.total for score in last.scores]


def test_wilsons_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_neighboring_tournaments_share_no_seed():
    games = [game_seed(tournament, number, 2) for tournament in range(10) for number in range(20)]
    bots = [bot_seed(game, entrant) for game in games for entrant in range(2)]
    assert len({*games, *bots}) == 600


def test_the_same_results_on_any_number_of_workers(arena):
    printed = [arena(f"mine:Careless random --games 6 --seed 3 --json --workers {n}")[1] for n in (1, 2)]
    assert printed[0] == printed[1]
    result = json.loads(printed[0])
    assert (result["games"], [bot["name"] for bot in result["bots"]]) == (6, ["mine:Careless", "random"])
    assert sum(bot["wins"] for bot in result["bots"]) == 6


def test_writes_rows_and_games(arena, folder):
    status, table, _ = arena("mine:Careless random --games 2 --seed 3 --workers 1 --csv out.csv --save games")
    assert status == 0
    assert "95% interval" in table
    assert "Reputation" in table
    with (folder / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for number, file in enumerate(sorted((folder / "games").iterdir()), 1):
        record = GameFile.from_bytes(file.read_bytes())
        seated = sorted((row for row in rows if row["game"] == str(number)), key=lambda row: row["seat"])
        assert [each.bot for each in record.players] == [row["bot"] for row in seated]
        assert record.frames[-1].game().scores == [int(row["score"]) for row in seated]
    assert number == 2

    arena(f"mine:Careless random --games 1 --seed {rows[-1]['seed']} --csv again.csv")
    again = (folder / "again.csv").read_text(encoding="utf-8-sig").splitlines()[-1]
    assert again.split(",")[1:] == list(rows[-1].values())[1:]


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Crashing", r"ZeroDivisionError.*mine\.py:\d+"),
        ("Cheating", "chose “buy everything”"),
        ("Dying", "died"),
    ],
)
def test_a_failure_comes_with_the_command_that_repeats_it(arena, bot, words):
    status, printed, complaint = arena(f"random mine:{bot} --games 60 --seed 2 --workers 2")
    reason, advice = complaint.splitlines()[-2:]
    assert (status, printed) == (2, "")
    assert re.search(words, reason)
    assert not advice.endswith("--seed 2")
    assert arena(advice.partition("alchemists arena")[2])[2].splitlines()[-2] == reason


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("random", "2"),
        ("random nobody", "nobody"),
        ("random adept-shy", "The styles are: bold"),
        ("random absent:Bot", "No module named 'absent'"),
        ("random mine:Absent", "no attribute 'Absent'"),
        ("random mine:Mute", "choose(view)"),
        ("random =cmd():A1", "module:Class"),
        ("random random --variant expert", "expert"),
        ("random random --games 0", "--games"),
        ("random random --seed seven", "whole number"),
        ("random random --csv absent/out.csv", "out.csv"),
        ("random random --scheduler nonsense://127.0.0.1", "No Dask scheduler"),
    ],
)
def test_bad_input_gets_one_line(arena, line, words):
    status, _, complaint = arena(line)
    (only,) = complaint.replace("loading\n", "").splitlines()
    assert status == 2
    assert words in only


@pytest.fixture
def scheduler(tmp_path_factory):
    """A real scheduler and two workers on loopback, in a folder that holds no bot."""
    from distributed import Client

    # A client that failed to connect, if collected while another starts, locks Dask up.
    gc.collect()
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    here = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    commands = [
        ["scheduler", "--port", str(port)],
        *[["worker", address, "--nthreads", "1", "--no-nanny"]] * 2,
    ]
    options = {
        "cwd": tmp_path_factory.mktemp("cluster"),
        "env": os.environ | {"PYTHONPATH": str(ROOT / "src")},
    }
    running = [subprocess.Popen([sys.executable, "-m", "dask", *each, *here], **options) for each in commands]
    try:
        with Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            yield address, client, running[0]
    finally:
        for process in running:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_same_results_and_its_death_gives_one_line(scheduler, arena, folder):
    address, client, process = scheduler
    line = "mine:Steady adept --games 4 --seed 3 --json"
    status, printed, _ = arena(f"{line} --scheduler {address}")
    assert (status, printed) == (0, arena(line)[1])
    played = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(played.values()) >= 4
    assert "ZeroDivisionError" in arena(f"random mine:Crashing --games 60 --seed 2 --scheduler {address}")[2]

    client.close()
    line = f"arena random random --games 100000 --csv games.csv --scheduler {address}"
    with subprocess.Popen(
        [sys.executable, "-m", "alchemists", *line.split()], stderr=subprocess.PIPE
    ) as playing:
        try:
            until(lambda: (folder / "games.csv").exists() and (folder / "games.csv").stat().st_size)
            process.kill()
            said = playing.communicate(timeout=90)[1].decode()
        finally:
            playing.kill()
    assert (playing.returncode, len(said.splitlines()), "stopped answering" in said) == (2, 1, True), said


def test_a_promo_reaches_the_games_and_their_files(arena, tmp_path):
    assert arena(f"random random --games 1 --seed 1 --promo publisher --save {tmp_path}")[0] == 0
    [file] = tmp_path.glob("*.alchemists")
    assert GameFile.from_bytes(file.read_bytes()).frames[0].game().view(None).sets == ("base", "publisher")
    status, _, error = arena("random random --promo golem")
    assert (status, "publisher" in error) == (2, True)
