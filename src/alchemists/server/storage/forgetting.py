"""Removes what has lain unused, for a host who asks for that."""

from sqlalchemy import Connection, delete

from alchemists.server.storage.schema import all_tables


def forget_before(connection: Connection, moment: float) -> None:
    """A table's `info["forget"]` gives, for a moment, the condition on its rows that are abandoned."""
    for table in all_tables():
        if "forget" in table.info:
            connection.execute(delete(table).where(table.info["forget"](table.c, moment)))
