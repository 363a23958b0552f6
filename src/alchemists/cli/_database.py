"""The option that every command with a database shares."""

from typing import Annotated

import typer

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="ALCHEMISTS_DATABASE",
        help="sqlite:///FILE or postgresql://…  The default is a file in your data folder.",
    ),
]
