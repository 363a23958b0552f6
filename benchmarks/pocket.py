"""The pocket edition in Chromium: sizes, starts, moves, bots and memory, at full speed and at a quarter.

    python -m benchmarks.pocket

The client must have been built. Give `benchmarks.bots` the playouts that it prints, for the strength.
"""

import argparse
import gzip
import random
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import unquote

import psutil
from playwright.sync_api import sync_playwright

from alchemists.alchemy import PAIRS
from alchemists.bots.magister import SECONDS
from alchemists.deduction import Notebook
from alchemists.reader import Reader
from tests.browser.playing import play_to_end
from tests.browser.pocket import Pocket, asked, wait_until_stored
from tests.browser.site import FLAGS, chromium_program
from tests.browser.waiting import wait_until
from tests.pocket.in_browser import tables_worker

PHONE = {"viewport": {"width": 390, "height": 664}, "reduced_motion": "reduce", "locale": "en"}

# From a tap on one of `taps` to the first frame in which `shown()` differs.
_STOPWATCH = """(taps) => {
  const shown = () => document.querySelector("[data-area=prompt]")?.dataset.decision
    ?? document.querySelectorAll("[data-deduced=out]").length;
  Object.assign(window, { waits: [], frozen: 0 });
  addEventListener("click", ({ target, timeStamp }) => {
    if (!target.closest(taps)) return;
    const before = shown();
    const look = () => {
      const isShown = shown() !== before || document.querySelector("[data-anyway]");
      if (isShown) waits.push(performance.now() - timeStamp);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, true);
  const note = (list) => (frozen = Math.max(frozen, ...list.getEntries().map((task) => task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""
_TIME_BOTS = """
import time
from alchemists.tables import bot_turns
thought, untimed = [], bot_turns._legal_move
async def timed(*question):
    start = time.monotonic()
    move = await untimed(*question)
    thought.append(time.monotonic() - start)
    return move
bot_turns._legal_move = timed
"""
_PLAYOUTS_A_SECOND = """
import time
from alchemists import Game
from alchemists.bots import magister, make_bot
played, uncounted = [], magister.play_out
magister.play_out = lambda *given: played.append(1) or uncounted(*given)
game, bots, spent = Game.new(2, seed=1), [make_bot("magister", 1, playouts=40), make_bot("adept", 2)], 0
while not game.is_over:
    seat, start = game.to_act[0], time.monotonic()
    move = bots[seat].choose(game.view(seat))
    spent += (time.monotonic() - start) * (seat == 0)
    game.play(seat, move)
len(played) / spent
"""
_BUSY = "() => { const start = Date.now(); for (let n = 0; n < 4e8; n++); return Date.now() - start }"


class Watcher(threading.Thread):
    """Notes the memory of our Chromium's pages, and to slow it, stops its processes for a share of the time.

    Chromium's own throttling leaves workers at full speed.
    """

    def __init__(self, slowdown):
        super().__init__(daemon=True)
        self.slowdown, self.peak, self.done = slowdown, 0, threading.Event()

    def run(self):
        while not self.done.is_set():
            processes = [each for each in psutil.Process().children(recursive=True) if _is_chromium(each)]
            self.peak = max([self.peak, *map(_page_memory, processes)])
            until = time.monotonic() + 0.25
            while self.slowdown > 1 and time.monotonic() < until:
                start = time.monotonic()
                time.sleep(0.002)
                _each(processes, psutil.Process.suspend)
                time.sleep((time.monotonic() - start) * (self.slowdown - 1))
                _each(processes, psutil.Process.resume)
            self.done.wait(until - time.monotonic())


def _is_chromium(process):
    with suppress(psutil.Error):
        return "chrom" in process.name()


def _page_memory(process):
    """Workers live in their page's process. What it shares with the browser's other processes is left out."""
    with suppress(psutil.Error):
        if "--type=renderer" in " ".join(process.cmdline()):
            memory = process.memory_info()
            return memory.rss - memory.shared
    return 0


def _each(processes, act):
    for process in processes:
        with suppress(psutil.Error):
            act(process)


@contextmanager
def phone(playwright, profile, slowdown=1, **options):
    """A newly started browser, with what earlier ones have stored."""
    launch = playwright.chromium.launch_persistent_context
    # On a cheap phone, Chromium also collects garbage sooner.
    flags = [*FLAGS, *["--enable-low-end-device-mode"] * (slowdown > 1)]
    with launch(profile, executable_path=chromium_program(), args=flags, **PHONE | options) as context:
        context.set_default_timeout(300_000)
        page, watcher = context.new_page(), Watcher(slowdown)
        watcher.start()
        try:
            yield page, watcher
        finally:
            watcher.done.set()
            watcher.join()


def weight(pocket, wanted):
    paths = {unquote(path.partition("?")[0]) for path, _ in pocket.asked if wanted(path)}
    files = [pocket.folder.parents[1] / (path[1:] + "index.html" * path.endswith("/")) for path in paths]
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def sizes(playwright, pocket, folder):
    for path in ("", "reader/"):
        pocket.asked.clear()
        with phone(playwright, folder / f"first-{len(path)}", service_workers="block", locale="pl") as (
            page,
            _,
        ):
            page.route("**/assets/python/*", lambda route: route.abort())
            page.goto(f"{pocket.root}/{path}", wait_until="load")
            page.locator("h1").wait_for()
            page.evaluate("document.fonts.ready")
        fonts = weight(pocket, lambda path: path.endswith(".woff2"))
        print(f"/{path} before Python, without fonts: {(weight(pocket, bool) - fonts) / 1000:.0f} kB")
    pocket.asked.clear()
    with phone(playwright, folder / "profile") as (page, _):
        page.goto(f"{pocket.root}/")
        wait_until_stored(page)
    numpy = weight(pocket, lambda path: "/numpy-" in path)
    print(f"everything, compressed: {weight(pocket, bool) / 1e6:.2f} MB, of which NumPy is {numpy / 1e6:.2f}")


def spread(waits):
    return (
        f"median {median(waits):.0f} ms, 95% within {quantiles(waits, n=20, method='inclusive')[-1]:.0f} ms"
    )


def note_results(page, pocket):
    """Five notebooks are filled with true results. Only one that crosses something out is timed."""
    page.goto(f"{pocket.root}/notebook/")
    rng, waits = random.Random(1), []
    for _ in range(5):
        page.evaluate("localStorage.removeItem('alchemists.notebooks'), sessionStorage.clear()")
        page.reload()
        page.locator(".nb-sheet").wait_for()
        page.evaluate(_STOPWATCH, "[data-pick]")
        reader, lines, left = Reader("".join(rng.choices("ABCDEFGHIJKLM", k=4))), [], 64
        for first, second in rng.sample(PAIRS, 12):
            potion = reader.mix(first, second)
            counts = Notebook([*lines, line := f"{first} + {second} = {potion}"]).counts()
            if (now := sum(bool(count) for column in counts.values() for count in column.values())) < left:
                lines, left = [*lines, line], now
                page.locator(f'[data-pair="{first} {second}"]').click()
                page.locator(f'[data-pick="{potion}"]').click()
                wait_until(page, "(count) => waits.length === count", len(lines))
        # The first may have waited for Python, which the start's time counts.
        waits += page.evaluate("waits")[1:]
    return waits


def speeds(playwright, pocket, profile, slowdown):
    with phone(playwright, profile, slowdown, offline=True) as (page, watcher):
        print(f"\nSlowed {slowdown} times: a busy loop takes {page.evaluate(_BUSY):.0f} ms")
        waits = note_results(page, pocket)
        print(f"{len(waits)} notebook entries: {spread(waits)}")
        asked(pocket.sit_down(page, {"bot": "adept"}))
        resumed = page.url
    starts = {resumed: "[data-state=asking]", f"{pocket.root}/notebook/": "[data-deduced=out]"}
    for (url, ready), what in zip(starts.items(), ("a resumed game", "a filled grid"), strict=True):
        times = []
        for _ in range(3):
            with phone(playwright, profile, slowdown, offline=True) as (page, _):
                start = time.monotonic()
                page.goto(url)
                wait_until(page, "(ready) => !!document.querySelector(ready)", ready)
                times.append(time.monotonic() - start)
        print(
            f"from a newly started browser to {what}: median {median(times):.1f} s, at most {max(times):.1f}"
        )

    with phone(playwright, profile, slowdown, offline=True) as (page, watcher):
        page.goto(f"{pocket.root}/friends/")
        asked(
            pocket.sit_down(page, {"bot": "magister"}, {"bot": "adept"}, {"bot": "novice"}, variant="master")
        )
        python = "(code) => { const value = python.runPython(code); return value?.toJs?.() ?? value }"
        tables_worker(page).evaluate(python, _TIME_BOTS)
        page.evaluate(_STOPWATCH, "[data-act=confirm], [data-act=refuse], [data-anyway]")
        play_to_end([page], random.Random(1))
        waits, thought = page.evaluate("waits"), tables_worker(page).evaluate(python, "thought")
        print(f"{len(waits)} moves of a four-player game: {spread(waits)}")
        print(f"{len(thought)} decisions of bots: at most {max(thought):.2f} s")
        print(
            f"the page's longest task: {page.evaluate('frozen'):.0f} ms; memory: {watcher.peak / 1e6:.0f} MB"
        )
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        left = max(map(_page_memory, psutil.Process().children(recursive=True)))
        print(f"memory at the end, once the page's garbage is collected: {left / 1e6:.0f} MB")
        [bots] = [worker for worker in page.workers if "bots.worker" in worker.url]
        print(f"playouts for a decision: {bots.evaluate(python, _PLAYOUTS_A_SECOND) * SECONDS:.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, nargs="*", default=[1, 4])
    slowdowns = parser.parse_args().slowdown
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        pocket = Pocket(folder / "host")
        try:
            sizes(playwright, pocket, folder)
        finally:
            pocket.stop()
        for slowdown in slowdowns:
            speeds(playwright, pocket, folder / "profile", slowdown)


if __name__ == "__main__":
    main()
