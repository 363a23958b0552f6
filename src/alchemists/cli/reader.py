"""`alchemists reader`: the card reader's questions, one per command."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alchemists import locales
from alchemists.cli import _camera

if TYPE_CHECKING:
    from alchemists.reader import Reader

Code = Annotated[str, typer.Argument(help="The game's code: 4 letters, or 5 with the golem.")]
CardName = Annotated[str, typer.Argument(help="An ingredient, such as toad or bird_claw.")]
PotionName = Annotated[str, typer.Argument(help="A potion, such as red+ or blue-.")]


def new(
    golem: Annotated[bool, typer.Option("--golem", help="Five letters, for The King's Golem.")] = False,
) -> None:
    """Print the code of a new game."""
    from alchemists.reader import Reader

    print(Reader.new(golem).code)


def mix(code: Code, a: CardName, b: CardName) -> None:
    """Print the potion that two ingredients make."""
    print(_reader(code).mix(*_names(a, b)))


def sell(code: Code, potion: PotionName, a: CardName, b: CardName) -> None:
    """Print how close a mix comes to the potion offered."""
    print(_reader(code).sell(*_names(potion, a, b)))


def aspect(
    code: Code, ingredient: CardName, color: Annotated[str, typer.Argument(help="red, green or blue.")]
) -> None:
    """Debunk as an apprentice: print the sign of one aspect."""
    print(_reader(code).aspect(*_names(ingredient, color)))


def confirm(code: Code, a: CardName, b: CardName, potion: PotionName) -> None:
    """Debunk as a master: print whether two ingredients make this potion."""
    print(_yes_or_no(_reader(code).confirm(*_names(a, b, potion))))


def answers(code: Code, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Print the whole solution."""
    reader = _reader(code)
    golem = reader.golem and {"ears": str(reader.golem.ears), "chest": str(reader.golem.chest)}
    if as_json:
        print(json.dumps({"ingredients": reader.answers(), "golem": golem}))
        return
    for name, answer in [*reader.answers().items(), *(golem or {}).items()]:
        print(f"{name:<14}{answer}")


def library(code: Code, ingredient: CardName) -> None:
    """With the golem: print whether an ingredient is solar or lunar."""
    print(_reader(code).library(*_names(ingredient)))


def test_golem(code: Code, ingredient: CardName) -> None:
    """With the golem: print whether its ears and its chest react to an ingredient."""
    for part, reacts in _reader(code).test_golem(*_names(ingredient))._asdict().items():
        print(f"{part:<6}{_yes_or_no(reacts)}")


def animate(code: Code, a: CardName, b: CardName) -> None:
    """With the golem: print whether two ingredients bring it to life."""
    print(_yes_or_no(_reader(code).animate(*_names(a, b))))


def export(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier export.")],
) -> None:
    """Write the reader page as a static site, which works under any path of any web host."""
    from alchemists.reader.export import export

    export(folder)
    print(folder / "index.html")


def _overview(context: typer.Context) -> None:
    """The card reader for the boxed game. Its page is at /reader/ of `alchemists serve`."""
    if context.invoked_subcommand is None:
        print(context.get_help())


def register(app: typer.Typer) -> None:
    reader_app = typer.Typer(callback=_overview, invoke_without_command=True)
    for command in (new, mix, sell, aspect, confirm, answers, library, test_golem, animate, export):
        reader_app.command()(command)
    _camera.register(reader_app)
    app.add_typer(reader_app, name="reader")


def _reader(code: str) -> Reader:
    from alchemists.reader import Reader

    reader = Reader(code)
    if reader.is_ambiguous:
        print(locales.text("reader-code-ambiguous"), file=sys.stderr)
    return reader


def _names(*typed: str) -> list[str]:
    """Identifiers from words as people type them: "Bird Claw" is bird_claw."""
    return ["_".join(words.lower().split()) for words in typed]


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
