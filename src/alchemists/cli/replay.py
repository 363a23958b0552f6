"""`alchemists replay`"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from alchemists import locales
from alchemists.errors import excerpt

if TYPE_CHECKING:
    from alchemists.replay.game_file import Frame, GameFile


def register(app: typer.Typer) -> None:
    app.command()(replay)


def replay(file: Path) -> None:
    """Print a finished game from its file: every move, the solution and the scores."""
    from alchemists.cli._game_files import read_game_file
    from alchemists.replay.game_file import distrusted

    with distrusted():
        lines = list(_story(read_game_file(file)))
    print(*lines, sep="\n")


def _story(record: GameFile) -> Iterator[str]:
    from rich.cells import cell_len, set_cell_size

    from alchemists.cli._game_files import names_in
    from alchemists.game.events import RoundStarted

    names = names_in(record)
    as_bots = [locales.text("transcript-standin", {"name": name}) for name in names]
    width = max(map(cell_len, names + [as_bots[handover.seat] for handover in record.handovers]))
    yield locales.text("transcript-round", {"round": record.frames[0].game().view(None).round})
    for frame, handovers, standin in record.with_handovers():
        for handover in handovers:
            who = {"name": names[handover.seat], "bot": excerpt(handover.bot)}
            yield "  " + locales.text(
                "transcript-handed-over" if handover.bot else "transcript-came-back", who
            )
        if frame.seat is not None:
            mover = (as_bots if standin else names)[frame.seat]
            moves = ", ".join(excerpt(move, 80) for move in frame.moves)
            yield f"  {set_cell_size(mover, width)}  {moves}{_answers(frame)}"
        for event in frame.events:
            if isinstance(event, RoundStarted) and event.round > 1:
                yield "\n" + locales.text("transcript-round", {"round": event.round})

    end = record.frames[-1].game().view(None)
    assert end.solution
    assert end.revelation
    yield "\n" + locales.text("transcript-solution")
    for ingredient, alchemical in end.solution.items():
        yield f"  {ingredient:14} {alchemical}"
    yield "\n" + locales.text("transcript-scores")
    for seat, score in enumerate(end.revelation.scores):
        parts = {
            part: getattr(score, part) for part in ("reputation", "artifacts", "grants", "gold", "seals")
        }
        name = set_cell_size(names[seat], width)
        yield f"  {name} {score.total:4}  {locales.text('transcript-score-parts', parts)}"
    winners = [names[seat] for seat in end.revelation.winners]
    yield "\n" + locales.text("transcript-winners", {"count": len(winners), "names": ", ".join(winners)})


def _answers(frame: Frame) -> str:
    """What the reader said to the move."""
    from alchemists.game.events import AspectShown, MixAnswered, Mixed

    said: list[object] = []
    for event in frame.events:
        if isinstance(event, Mixed):
            said.append(event.result.potion or event.result.quality)
        elif isinstance(event, AspectShown):
            said.append(event.aspect)
        elif isinstance(event, MixAnswered):
            said.append(locales.text("transcript-yes" if event.answer else "transcript-no"))
    return "".join(f" → {each}" for each in said)
