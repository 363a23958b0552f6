from contextlib import contextmanager
from unittest import mock

from tests.server.tables import until
from tests.serving import Server

WIFI = "127.0.0.2"


@contextmanager
def computer(folder):
    """A server as a player starts it. `home` is the address that it opens, with its `key`."""
    address, opened = folder / "address", folder / "opened"
    address.write_text(WIFI, encoding="utf-8")
    opened.touch()
    with mock.patch.dict("os.environ", COMPUTER=str(folder)):
        server = Server(f"sqlite:///{folder / 'games.db'}", program="tests.server.letting_in")
    with server:
        server.home = until(lambda: opened.read_text(encoding="utf-8")).strip()
        server.key, server.address = server.home.partition("#computer=")[2], address
        yield server
