"""`alchemists arena`: a tournament between bots."""

from __future__ import annotations

import csv
import json
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from alchemists import locales
from alchemists.errors import Problem, excerpt

if TYPE_CHECKING:
    from alchemists.arena import Outcome, Standing


def register(app: typer.Typer) -> None:
    app.command()(arena)


def arena(
    bots: Annotated[
        list[str],
        Argument(
            metavar="BOT BOT...",
            help="2 to 4: names such as adept or adept-merchant, or your own module:Class.",
        ),
    ],
    games: Annotated[int, Option(min=1, help="How many games.")] = 100,
    variant: Annotated[str, Option(help="apprentice or master.")] = "apprentice",
    promos: Annotated[
        list[str] | None, Option("--promo", metavar="NAME", help="Add a promotional card.")
    ] = None,
    seed: Annotated[str | None, Option(metavar="N", help="Repeats a tournament or a game.")] = None,
    workers: Annotated[int | None, Option(min=1, help="Processes. One per core unless given.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    csv_file: Annotated[
        Path | None, Option("--csv", metavar="FILE", help="Write each game's result.")
    ] = None,
    save: Annotated[Path | None, Option(metavar="FOLDER", help="Write each game for the replay.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play a tournament between bots, with rotated seats."""
    from msgspec import to_builtins
    from rich.console import Console
    from rich.progress import track

    from alchemists.arena import BotFailure, standings, tournament

    root, promos = _read_seed(seed), promos or []
    try:
        # A bot's module may print as it is imported.
        with (
            redirect_stdout(sys.stderr),
            closing(
                tournament(bots, games, variant, root, workers=workers, scheduler=scheduler, promos=promos)
            ) as played,
        ):
            outcomes: Iterable[Outcome] = played
            if csv_file:
                outcomes = _writing_csv(outcomes, bots, csv_file)
            if save:
                outcomes = _saving(outcomes, bots, variant, promos, save)
            progress = Console(stderr=True)
            if progress.is_terminal:
                outcomes = track(
                    outcomes, locales.text("arena-playing"), games, console=progress, transient=True
                )
            results = standings(outcomes)
    except BotFailure as failure:
        table = " ".join([*bots, "--variant", variant, *(f"--promo {name}" for name in promos)])
        again = f"alchemists arena {table} --games 1 --seed {failure.params['seed']}"
        print(failure.message, locales.text("arena-repeat", {"command": again}), sep="\n", file=sys.stderr)
        raise typer.Exit(2) from None

    if as_json:
        rows = [{"name": name} | to_builtins(row) for name, row in zip(bots, results, strict=True)]
        print(json.dumps({"games": games, "variant": variant, "seed": root, "bots": rows}, indent=2))
    else:
        print(locales.text("arena-title", {"games": games, "variant": variant, "seed": str(root)}))
        _print_tables(bots, results)


def _read_seed(typed: str | None) -> int:
    if typed is None:
        return secrets.randbits(128)
    try:
        # Never negative, which in hexadecimal a spreadsheet would take for a formula.
        return int(typed, 16 if "x" in typed.lower() else 10) % 2**256
    except ValueError:
        raise Problem("arena_bad_seed", seed=excerpt(typed)) from None


def _writing_csv(outcomes: Iterable[Outcome], bots: list[str], path: Path) -> Iterator[Outcome]:
    """A row per game and bot, written as the games finish, so that stopping loses none."""
    from alchemists.arena.standings import PARTS

    # The byte-order mark tells a spreadsheet that this is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["game", "seed", "entrant", "bot", "seat", "win", "score", *PARTS])
        for number, game in enumerate(outcomes, 1):
            # A spreadsheet would round so long a number, but leaves hexadecimal alone. No name can be a
            # formula: it starts like a Python identifier, or it would not have loaded.
            seed = f"{game.seed:#x}"
            for entrant, (name, score) in enumerate(zip(bots, game.scores, strict=True)):
                points = [getattr(score, part) for part in ("total", *PARTS)]
                rows.writerow([number, seed, entrant, name, game.seats[entrant], game.wins[entrant], *points])
            file.flush()
            yield game


def _saving(
    outcomes: Iterable[Outcome], bots: list[str], variant: str, promos: list[str], folder: Path
) -> Iterator[Outcome]:
    from alchemists.arena.match import record_of
    from alchemists.replay.wrappings import SUFFIX

    folder.mkdir(parents=True, exist_ok=True)
    for number, game in enumerate(outcomes, 1):
        # With some of the seed, so that one tournament does not overwrite another.
        file = folder / f"game-{number:04}-{game.seed % 16**8:08x}{SUFFIX}"
        file.write_bytes(record_of(game, bots, variant, promos).to_bytes())
        yield game


def _print_tables(bots: list[str], results: list[Standing]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    def table(*headings: str) -> Table:
        figures = [Column(locales.text(f"arena-column-{heading}"), justify="right") for heading in headings]
        return Table(Column(locales.text("arena-column-bot"), overflow="fold"), *figures, box=box.SIMPLE_HEAD)

    wins, points = table("wins", "share", "interval", "score"), table(*results[0].points)
    for name, row in zip(bots, results, strict=True):
        low, high = row.win_interval
        margin = f" ± {row.score_interval[1] - row.mean_score:.1f}" if row.score_interval else ""
        score = f"{row.mean_score:.1f}{margin}"
        wins.add_row(
            name, f"{round(row.wins, 2):.10g}", f"{row.win_rate:.1%}", f"{low:.1%} to {high:.1%}", score
        )
        points.add_row(name, *(f"{mean:.1f}" for mean in row.points.values()))
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(wins)
    console.print(locales.text("arena-points"))
    console.print(points)
