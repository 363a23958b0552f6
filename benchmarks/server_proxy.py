"""Plays through a real nginx on loopback, set up with the very block that docs/hosting.md shows.

    python -m benchmarks.server_proxy

It needs the programs `nginx` and `openssl`.
"""

import json
import re
import ssl
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx2
from websockets.sync.client import connect

from tests.postgres import free_port
from tests.server.tables import ADA, BO, BOT, Table, refusal, until
from tests.serving import Server

PAGE = Path(__file__).parent.parent / "docs/hosting.md"
CERTIFICATE = "req -x509 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -newkey rsa:2048"


def start_nginx(folder, port, upstream):
    keys = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *CERTIFICATE.split(), *keys], cwd=folder, check=True, capture_output=True)
    block = re.search(r"```nginx(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream}")
    block = block.replace("/etc/letsencrypt/live/games.example.org", str(folder))
    paths = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    settings = f"daemon off; master_process off; pid pid; events {{}} http {{ {paths} {block} }}"
    (folder / "nginx.conf").write_text(settings, encoding="utf-8")
    return subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])


def try_it(port, trust):
    def client(address):
        transport = httpx2.HTTPTransport(verify=trust, local_address=address)
        return httpx2.Client(base_url=f"https://127.0.0.1:{port}", transport=transport, timeout=60)

    def is_up():
        with suppress(httpx2.ConnectError):
            return http.get("/api/health").is_success

    http = client("127.0.0.2")
    until(is_up)
    table = Table.new(http, ADA, BOT)
    address, origin = f"wss://127.0.0.1:{port}{table.path}/live", "https://games.example.org"
    with connect(address, ssl=trust, origin=origin, proxy=None, max_queue=None) as live:
        live.send(table.tokens[0])
        last = table.finish()["step"]
        while json.loads(live.recv(60))["step"] < last:
            pass
    print(f"a game of {last} steps over HTTPS, followed to its end over a secure socket")

    assert refusal(http.post("/api/decks/photo", content=bytes(19 * 2**20))) == (422, "not_a_photo")
    print("a 19 MB upload reaches the server")

    def create(http):
        return http.post("/api/tables", json={"seats": [ADA, BO]}, headers={"X-Forwarded-For": "203.0.113.1"})

    assert [create(http).status_code, create(client("127.0.0.3")).status_code] == [429, 201]
    print("limits count each client's own address, whatever it claims")


def main():
    flags = ["--public-url", "https://games.example.org", "--trust-proxy", "127.0.0.1"]
    with (
        tempfile.TemporaryDirectory() as name,
        Server(f"sqlite:///{name}/proxy.db", *flags, "--limit", "tables_per_hour=1") as server,
        start_nginx(Path(name), port := free_port(), server.port) as nginx,
    ):
        try:
            try_it(port, ssl.create_default_context(cafile=Path(name) / "fullchain.pem"))
        finally:
            nginx.terminate()


if __name__ == "__main__":
    main()
