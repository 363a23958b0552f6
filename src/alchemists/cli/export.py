"""`alchemists export`"""

from pathlib import Path
from typing import Annotated

import typer

from alchemists import locales


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier export.")],
) -> None:
    """Write the pocket edition: the whole game as a static site, which then works offline."""
    from alchemists.pocket import export

    megabytes = round(export.export(folder) / 10**6, 1)
    print(locales.text("pocket-exported", {"folder": str(folder), "megabytes": megabytes}))
