"""`alchemists seat-link`"""

from typing import Annotated

import typer

from alchemists.cli._database import DatabaseUrl
from alchemists.server.settings import default_database


def register(app: typer.Typer) -> None:
    app.command("seat-link")(seat_link)


def seat_link(
    table: Annotated[str, typer.Argument(help="The table's link, or its id.")],
    seat: Annotated[str, typer.Argument(help="The player's name, or the seat's number counted from 0.")],
    database: DatabaseUrl = None,
) -> None:
    """Give a player a new private link. The old one stops working, and the table's log says so."""
    import asyncio

    from alchemists.server.links import new_seat_link

    print(asyncio.run(new_seat_link(database or default_database(), table, seat)))
