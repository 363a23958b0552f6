"""`alchemists reader teach` and `alchemists reader scan`."""

import json
import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from alchemists import locales
from alchemists.alchemy import INGREDIENTS, Ingredient
from alchemists.errors import Problem, excerpt

_PHOTO_SUFFIXES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".hif"}

Language = Annotated[Literal["en", "pl"], typer.Option(help="The language of the messages.")]


def register(reader: typer.Typer) -> None:
    reader.command()(teach)
    reader.command()(scan)


def teach(
    folder: Annotated[Path, typer.Argument(help="Eight photos, named like toad.jpg and bird_claw.jpg.")],
    deck: Annotated[Path, typer.Option(metavar="FILE", help="Where to keep what was learned.")],
    language: Language = "en",
) -> None:
    """Learn your deck from a photo of each ingredient card."""
    with _with_camera(language):
        from alchemists.reader import camera

        if deck.exists() and deck.stat().st_size:
            # Only a deck that this version reads is replaced: never a newer one, nor a mistyped other file.
            camera.Deck.open(deck)
        taught = camera.teach(_OneAtATime(_photos_in(folder)))
    deck.parent.mkdir(parents=True, exist_ok=True)
    unfinished = deck.with_name(f"{deck.name}.part")
    unfinished.write_bytes(taught.to_bytes())
    unfinished.replace(deck)
    print(locales.text("camera-cli-taught", {"file": str(deck)}, language))


def scan(
    files: Annotated[list[Path], typer.Argument(metavar="PHOTO...", help="Photos of two cards each.")],
    deck: Annotated[Path, typer.Option(metavar="FILE", help="The file that `teach` wrote.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    language: Language = "en",
) -> None:
    """Name the two cards in each photo, or say why not."""
    with _with_camera(language):
        from alchemists.reader import camera
        from alchemists.reader.camera import photos

        taught = camera.Deck.open(deck)
    results = []
    unreadable = False
    for file in files:
        cards, reason = None, None
        try:
            cards = camera.scan(photos.read(file), taught)
        except camera.Unsure as doubt:
            reason = doubt.translate(language)
        except (Problem, OSError) as error:
            # One bad file must not cost the answers for the others.
            reason = error.translate(language) if isinstance(error, Problem) else error.strerror
            print(f"{file}: {reason}", file=sys.stderr)
            unreadable = True
            if not as_json:
                continue
        results.append({"photo": str(file), "ingredients": cards, "reason": reason})
        if not as_json:
            print(f"{file}: {' '.join(cards) if cards else reason}")
    if as_json:
        print(json.dumps(results, indent=2))
    if unreadable:
        raise typer.Exit(2)


@contextmanager
def _with_camera(language: str) -> Iterator[None]:
    from alchemists.reader import opencv

    try:
        opencv.require()
        yield
    except Problem as problem:
        if isinstance(problem.__cause__, Problem):
            problem.params["reason"] = problem.__cause__.translate(language)
        print(problem.translate(language), file=sys.stderr)
        raise typer.Exit(2) from None


class _OneAtATime(Mapping[Ingredient, bytes]):
    """Eight of the largest photos would not fit in memory together."""

    def __init__(self, files: dict[Ingredient, Path]) -> None:
        self._files = files

    def __getitem__(self, ingredient: Ingredient) -> bytes:
        from alchemists.reader.camera import photos

        return photos.read(self._files[ingredient])

    def __iter__(self) -> Iterator[Ingredient]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def _photos_in(folder: Path) -> dict[Ingredient, Path]:
    """Takes `bird_claw.jpg`, `Bird Claw.JPG` and `ptasi szpon.png` alike."""
    names = {
        _letters(locales.name("ingredient", ingredient, language)): ingredient
        for ingredient in INGREDIENTS
        for language in locales.LANGUAGES
    }
    found: dict[Ingredient, Path] = {}
    for file in sorted(folder.iterdir()):
        ingredient = names.get(_letters(file.stem))
        if ingredient and file.suffix.lower() in _PHOTO_SUFFIXES and not file.name.startswith("."):
            if ingredient in found:
                raise Problem(
                    "teach_two_photos", one=excerpt(found[ingredient].name), other=excerpt(file.name)
                )
            found[ingredient] = file
    return found


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())
