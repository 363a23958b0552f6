"""The site, in this process or as the real command."""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx2
from fastapi.testclient import TestClient

from alchemists.server.app import create_app
from alchemists.server.settings import Settings


def site(database, **settings):
    """A client of a site in this process. Use it in a `with`."""
    return TestClient(create_app(Settings(database=database, **settings)))


class Server:
    """`alchemists serve` on a free loopback port. Use it in a `with`."""

    def __init__(self, database, *flags, port=0, log=None, program="alchemists", **popen):
        command = [sys.executable, "-m", program, "serve", "--no-browser", "--database", database]
        paths = [str(Path(path).absolute()) for path in os.environ.get("PYTHONPATH", "").split(os.pathsep)]
        self.process = subprocess.Popen(
            [*command, "--port", str(port), *flags],
            stdout=subprocess.PIPE,
            stderr=log,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            **popen,
        )
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert found, "the server did not start"
        self.url, self.port = found[0], int(found[1])
        self.http = httpx2.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.http.close()
        self.process.terminate()
        self.process.wait(60)
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
