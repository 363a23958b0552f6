"""Records what a real browser asks of a table, for `server_load` to ask the same.

    python -m benchmarks.browser_mix [--games 2]

Chromium plays one seat of a four-player game by clicking, with the default help. The others move through the
API, each once the page has shown the move before. The counts, by route, replace browser_mix.json.
"""

import argparse
import json
import random
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

RECORDED = Path(__file__).with_suffix(".json")
_CAUGHT_UP = """(step) => document.querySelector("[data-area=prompt]:not([aria-busy=true])")?.matches(
  `:not([data-state=waiting]), [data-step="${step}"]`)"""


def requests_per_move():
    counts = json.loads(RECORDED.read_text())
    return {route: count / counts["moves"] for route, count in counts.items() if route != "moves"}


def main():
    # Whoever only reads the recording needs no browser.
    from playwright.sync_api import sync_playwright

    from tests.browser.playing import play_turn, set_pace
    from tests.browser.seats import ApiTable
    from tests.browser.site import Site, launch
    from tests.browser.waiting import wait_until
    from tests.server.tables import ok

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2)
    counts, rng, games = Counter(), random.Random(1), parser.parse_args().games

    def note(request):
        if (path := urlsplit(request.url).path).startswith("/api/tables/"):
            counts["/".join(path.split("/")[4:]) or "state"] += 1

    def play(table, page):
        while not (state := table.get())["view"]["is_over"]:
            wait_until(page, _CAUGHT_UP, state["step"])
            if not play_turn(page, rng):
                seat = state["view"]["to_act"][0]
                theirs = table.get(seat)
                # Like people, they use their cubes.
                moves = [move for move in theirs["view"]["moves"] if move not in ("done", "decline")]
                ok(table.answer(seat, theirs["decision"], rng.choice(moves or theirs["view"]["moves"])))

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder)).start(), launch(playwright, painted=False)
        with site.server:
            for game in range(games):
                table = ApiTable.make(site, *"ABCD", variant=("apprentice", "master")[game % 2])
                page = browser.new_page(locale="en", reduced_motion="reduce", service_workers="block")
                page.on("request", note)
                page.goto(site.url + table.link(0))
                set_pace(page)
                play(table, page)
                page.close()
    RECORDED.write_text(json.dumps(dict(counts.most_common()), indent=2) + "\n")
    print(
        f"{counts['moves']} moves, and for each:",
        ", ".join(f"{n:.2f} {route}" for route, n in requests_per_move().items()),
    )


if __name__ == "__main__":
    main()
