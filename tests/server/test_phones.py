import socket
import sys

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from alchemists.server.phones import is_private
from alchemists.server.settings import Settings
from tests.server.computer import WIFI, computer
from tests.server.tables import Table

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with computer(tmp_path_factory.mktemp("computer")) as server:
        yield server


@pytest.fixture
def server(running):
    yield running
    running.address.write_text(WIFI, encoding="utf-8")
    turn(running, False)


def turn(server, allow, **headers):
    given = {"Authorization": f"Bearer {server.key}"} | {k.replace("_", "-"): v for k, v in headers.items()}
    return server.http.put("/api/site/phones", json={"allow": allow}, headers=given)


def is_open(server):
    with socket.socket() as probe:
        return probe.connect_ex((WIFI, server.port)) == 0


def test_phones_come_in_only_while_they_are_allowed(server):
    shut, url = {"reach": "loopback", "url": None, "switchable": True}, f"http://{WIFI}:{server.port}/"
    assert (server.http.get("/api/site").json(), is_open(server)) == (shut, False)
    assert turn(server, True).json() == turn(server, True).json() == shut | {"reach": "lan", "url": url}
    with httpx2.Client(base_url=url, trust_env=False) as phone:
        table = Table.new(phone)
        with connect(f"ws://{WIFI}:{server.port}/api/tables/{table.id}/live", proxy=None) as live:
            live.send("null")
            live.recv()
            assert turn(server, False).json() == shut
            with pytest.raises(ConnectionClosed):
                live.recv()
    assert not is_open(server)
    assert server.http.get(f"/api/tables/{table.id}").status_code == 200
    assert (turn(server, True).status_code, is_open(server)) == (200, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": "Bearer guessed"},
        {"Authorization": "Bearer"},
        {"Host": "tunnel.test"},
        {"Origin": "http://another.test"},
        {"Origin": "null"},
        {"X_Forwarded_For": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1"},
    ],
    ids=str,
)
def test_nobody_else_can_press_it(server, headers):
    assert turn(server, True, **headers).json()["error"]["code"] == "not_at_the_computer"
    assert not is_open(server)


def test_a_phone_cannot_press_it_even_with_the_key(server):
    url = turn(server, True).json()["url"]
    with httpx2.Client(trust_env=False, headers={"Authorization": f"Bearer {server.key}"}) as phone:
        assert phone.put(f"{url}api/site/phones", json={"allow": False}).status_code == 403


def test_it_shuts_on_another_network_and_says_when_there_is_none(server):
    turn(server, True)
    server.address.write_text("", encoding="utf-8")
    assert (server.http.get("/api/site").json()["url"], is_open(server)) == (None, False)
    assert turn(server, True).json()["error"]["code"] == "no_home_network"


def test_the_key_is_not_written_to_a_log(server):
    assert server.key not in server.process.stdout.readline()


@pytest.mark.parametrize(
    "hosting", [{"host": "0.0.0.0"}, {"public_url": "https://a.test/"}, {"trusted_proxies": ("127.0.0.1",)}]
)
def test_a_hosted_site_has_no_such_switch(hosting):
    assert is_private(Settings(""))
    assert not is_private(Settings("", **hosting))


def test_a_site_without_the_switch_refuses(client):
    assert client.put("/api/site/phones", json={"allow": True}).status_code == 403
