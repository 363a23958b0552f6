import asyncio
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from alchemists import Game
from alchemists.server import bot_clock
from alchemists.server.thinker import Thinker
from alchemists.tables.bot_turns import TookTooLong

VIEW = Game.new(seed=1).view(0)


def ask(thinker, bot):
    return asyncio.run(thinker.choose(f"tests.server.unruly:{bot}", 1, VIEW))


@pytest.mark.parametrize("bot", ["Hangs", "Spins", "Polls"])
def test_a_bot_that_never_answers_is_stopped(bot):
    with closing(Thinker(0.2)) as thinker, pytest.raises(TookTooLong):
        ask(thinker, bot)


@pytest.mark.skipif(sys.platform != "linux", reason="pins two processes to one core")
def test_a_bot_is_not_charged_for_waiting_on_a_busy_core():
    core = psutil.Process().cpu_affinity()[:1]
    with closing(Thinker(0.6)) as thinker:
        ask(thinker, "Last")
        # Beside this, the bot gets a tenth of the core, and so takes twice its limit by the wall's clock.
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as hog:
            try:
                for pid in (hog.pid, thinker._process.pid):
                    psutil.Process(pid).cpu_affinity(core)
                assert ask(thinker, "Ponders") == str(VIEW.moves[-1])
            finally:
                hog.kill()


@pytest.mark.parametrize(("load", "stopped_after"), [(5, 30), (100, 631)])
def test_where_a_sleeper_seems_to_run_the_machines_load_decides(monkeypatch, load, stopped_after):
    now = [0]
    monkeypatch.setattr(bot_clock, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(bot_clock, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(psutil, "cpu_percent", lambda: load)
    clock = bot_clock.BotClock(SimpleNamespace(cpu_times=lambda: SimpleNamespace(user=1, system=0)), 30)
    while not clock.has_run_out():
        now[0] += 1
    assert now == [stopped_after]
