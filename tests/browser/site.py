"""A real `alchemists serve` on loopback."""

import socket
import subprocess
import sys
import time
from http.client import HTTPConnection

# The browser maps this name to loopback. Like a LAN address, it is not a secure context.
PLAIN_HOST = "lan.test"


class Site:
    def __init__(self, folder, *options):
        """`{port}` in an option stands for the port, as in `--public-url http://lan.test:{port}`."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.plain_url = f"http://{PLAIN_HOST}:{self.port}"
        self.database = f"sqlite:///{folder / 'games.db'}"
        self.log = folder / "server.log"
        self.options = [option.replace("{port}", str(self.port)) for option in options]

    def start(self):
        command = [sys.executable, "-m", "alchemists", "serve", "--no-browser"]
        command += ["--port", str(self.port), "--database", self.database, *self.options]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log)
        deadline = time.monotonic() + 120
        while not self._is_healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log.read_text(encoding='utf-8')}")
            time.sleep(0.1)
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def _is_healthy(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=10)
        try:
            connection.request("GET", "/api/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()
