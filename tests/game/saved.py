"""Saves stopped at every kind of decision. `python -m tests.game.saved` writes those of the current format.

Once a format is released its file never changes: it stands for what players have on their disks.
"""

import json
from itertools import count
from pathlib import Path

from alchemists.game.saves import VERSION
from tests.game.playing import decisions

FOLDER = Path(__file__).parent / "fixtures"
KINDS = """
    keep discard order declare forage transmute custodian bid offer sell_mix buy debunk publish seal
    grant student drink exhibit exhibit_mix periscope thinking_cap altar set_aside boots_of_speed
    immediate_publication half_bid master_debunk conflict over reseal""".split()  # noqa: SIM905


def saves(version=VERSION):
    """By kind of decision."""
    lines = (FOLDER / f"saves-{version}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def kinds_of(game, seat):
    view = game.view(seat)
    yield view.question.kind
    yield view.question.extra if view.question.space else None
    if view.question.kind == "bid" and len(view.to_act) < len(view.placements["sell"]):
        yield "half_bid"
    if view.question.kind == "debunk" and len(view.moves) > 100:
        yield "master_debunk"
    if view.conflicts:
        yield "conflict"


def main():
    found = {}
    for seed in count():
        for game, seat, _ in decisions(seed):
            for kind in kinds_of(game, seat):
                if kind in KINDS and kind not in found and len(game.legal_moves(seat)) > 1:
                    found[kind] = game.to_dict()
        found.setdefault("over", game.to_dict())
        if len(found) == len(KINDS):
            break
    lines = [json.dumps([kind, found[kind]], separators=(",", ":")) + "\n" for kind in KINDS]
    (FOLDER / f"saves-{VERSION}.jsonl").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
