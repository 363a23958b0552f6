"""`alchemists review`"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from alchemists import locales

if TYPE_CHECKING:
    from alchemists.replay.analysis import Analysis
    from alchemists.replay.judgments import Judgment

MOST_PLAYOUTS = 10_000


def register(app: typer.Typer) -> None:
    app.command()(review)


def review(
    file: Annotated[Path, Argument(help="A finished game's file.")],
    seat: Annotated[int, Option(metavar="N", help="Whose play to judge. The first seat is 0.")],
    playouts: Annotated[
        int | None,
        Option(metavar="N", min=1, max=MOST_PLAYOUTS, help="How far to search for a better choice."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    language: Annotated[Literal["en", "pl"], Option(help="The language of the report.")] = "en",
) -> None:
    """Judge a seat's decisions in a finished game, from what that seat knew at the time."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from alchemists.cli._game_files import names_in, read_game_file
    from alchemists.replay.analysis import ReviewPlan
    from alchemists.replay.jobs import PLAYOUTS, run_job

    record = read_game_file(file)
    plan = ReviewPlan(record, seat, playouts or PLAYOUTS)
    jobs, progress = iter(plan.jobs), Console(stderr=True)
    if progress.is_terminal:
        working = locales.text("judged-working", {}, language)
        jobs = iter(track(plan.jobs, working, console=progress, transient=True))
    analysis = plan.analysis(map(run_job, jobs))
    if as_json:
        print(msgspec.json.format(msgspec.json.encode(analysis)).decode())
    else:
        print(*_Report(analysis, names_in(record), language).lines(), sep="\n")


class _Report:
    def __init__(self, analysis: Analysis, names: list[str], language: str) -> None:
        self._analysis, self._names, self._language = analysis, names, language

    def lines(self) -> Iterator[str]:
        analysis = self._analysis
        weighed = [each for each in analysis.decisions if not each.forced]
        mistakes = sorted([each for each in weighed if each.cost], key=lambda each: -each.cost)
        totals = {"count": len(weighed), "mistakes": len(mistakes), "cost": analysis.cost}
        yield self._text("title", name=self._names[analysis.seat], **totals)
        for title, part in (
            ("costliest", mistakes[: len(analysis.costliest)]),
            ("others", sorted(mistakes[len(analysis.costliest) :], key=lambda each: each.number)),
        ):
            if part:
                yield "\n" + self._text(title)
            for each in part:
                yield from self._mistake(each)
        if analysis.by_topic:
            yield "\n" + self._text("topics")
            rows = [
                [self._name("topic", topic), self._number(cost)] for topic, cost in analysis.by_topic.items()
            ]
            yield from _columns(rows)
        yield from self._chances()
        yield from self._gap()

    def _mistake(self, judgment: Judgment) -> Iterator[str]:
        assert judgment.topic
        about = {"grade": judgment.grade, "topic": judgment.topic, "cost": judgment.cost}
        yield "  " + self._text("mistake", round=judgment.round, step=judgment.step, **about)
        yield "    " + self._text("played", moves=", ".join(judgment.played))
        yield "    " + self._text("better", moves=", ".join(judgment.best))
        for reason in judgment.reasons:
            yield "    " + locales.text(f"reason-{reason.code}", reason.params, self._language)

    def _chances(self) -> Iterator[str]:
        chart = self._analysis.chart
        starts = {point.round: point for point in reversed(chart[:-1])}
        rows = [
            [self._text("round", round=number), *(f"{chance:.0%}" for chance in point.chances)]
            for number, point in sorted(starts.items())
        ]
        yield "\n" + self._text("chances")
        yield from _columns([["", *self._names], *rows])

    def _gap(self) -> Iterator[str]:
        gap, seat = self._analysis.gap, self._analysis.seat

        def row(name: str, points: tuple[int, ...], lead: int) -> list[str]:
            return [name, str(points[seat]), str(points[gap.rival]), f"{lead:+}" if lead else "0"]

        rows = [row(self._name("source", part.source), part.points, part.lead) for part in gap.parts]
        total = row(self._text("total"), gap.scores, gap.lead)
        yield "\n" + self._text("gap")
        yield from _columns([["", self._names[seat], self._names[gap.rival], ""], *rows, total])

    def _text(self, code: str, **params: object) -> str:
        return locales.text(f"judged-{code}", params, self._language)

    def _name(self, kind: str, identifier: str) -> str:
        return locales.name(kind, identifier, self._language)

    def _number(self, cost: float) -> str:
        return self._text("cost", cost=cost)


def _columns(rows: list[list[str]]) -> Iterator[str]:
    """The first flush left, and the others flush right."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for first, *figures in rows:
        cells = [
            " " * (width - cell_len(cell)) + cell for cell, width in zip(figures, widths[1:], strict=True)
        ]
        yield "  ".join(["", set_cell_size(first, widths[0]), *cells]).rstrip()
