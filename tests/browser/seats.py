"""Tables set up through the API, for tests that are about something else."""

from urllib.parse import parse_qs, urlsplit

from tests.server.tables import Table


class ApiTable(Table):
    @classmethod
    def make(cls, site, *seats, **options):
        """A seat is a person's name, or a seat as the API takes it."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        return cls.new(site.server.http, *seats, **options)

    @classmethod
    def opened_in(cls, site, page):
        page.wait_for_url("**/table/?id=*")
        return cls(site.server.http, parse_qs(urlsplit(page.url).query)["id"][0], [])

    @property
    def page(self):
        return f"/table/?id={self.id}"

    def link(self, seat, host=False):
        return f"{self.page}#seat={self.tokens[seat]}" + (f"&host={self.host_token}" if host else "")
