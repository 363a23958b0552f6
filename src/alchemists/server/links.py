"""Replacing a lost private link, for whoever can reach the database."""

from contextlib import closing
from urllib.parse import parse_qs

from alchemists.errors import Problem, excerpt
from alchemists.server.storage.database import Database
from alchemists.server.storage.tables import SqlStore
from alchemists.tables import seating, tokens
from alchemists.tables.hall import Hall
from alchemists.tables.model import Table


async def new_seat_link(database_url: str, link_or_id: str, who: str) -> str:
    """The link begins as the given one does. For a bare id it lacks the site's address."""
    page, _, query = link_or_id.strip().partition("#")[0].rpartition("?")
    table_id = tokens.checked_id(parse_qs(query).get("id", [query])[0])
    token = tokens.new_secret()
    Database(database_url, as_it_is=True).close()
    with closing(Database(database_url)) as database:
        hall = Hall(SqlStore(database))
        await hall.change(table_id, lambda c: seating.reissue(c, _seat_named(c.table, who), token))
    site = page.rstrip("/").rpartition("/")[0]
    return f"{site}/table/?id={table_id}#seat={token}"


def _seat_named(table: Table, who: str) -> int:
    people = {number: seat.name for number, seat in enumerate(table.setup.seats) if seat.name}
    found = [number for number in people if str(number) == who] or [
        number for number, name in people.items() if name.casefold() == who.strip().casefold()
    ]
    if len(found) != 1:
        listed = ", ".join(f"{number} {name}" for number, name in people.items())
        raise Problem("no_such_player", who=excerpt(who), players=listed or "—")
    return found[0]
