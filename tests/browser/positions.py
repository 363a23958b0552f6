"""Tables that start in the middle of a game."""

from tests import serving
from tests.browser.seats import ApiTable


def host(site, *games, **options):
    """A table for each game. No route takes a position, so it goes in through the database."""
    with serving.site(site.database) as client:
        tables = [ApiTable.hosting(client, game, **options) for game in games]
    return [ApiTable(site.server.http, table.id, table.tokens, table.host_token) for table in tables]
