"""A throw-away PostgreSQL, for root and for ordinary users alike."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path


def programs():
    """The folder of PostgreSQL's programs, if they are installed."""
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


def pooler_program():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self):
        # Not under pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="alchemists-postgres-"))
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (self.folder / "data/postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n"
                "fsync = off\nshared_buffers = 16MB\n"
            )

    def _run(self, program, *arguments):
        subprocess.run(
            [programs() / program, "-D", self.folder / "data", *arguments],
            user=self.user,
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def start(self):
        self._run("pg_ctl", "--wait", "--log", self.folder / "log", "start")

    def stop(self):
        self._run("pg_ctl", "--wait", "--mode", "immediate", "stop")

    def new_database(self, encoding="UTF8"):
        import psycopg

        address, name = f"postgresql://test@127.0.0.1:{self.port}", f"t{uuid.uuid4().hex}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{address}/{name}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


@contextmanager
def pgbouncer(cluster, mode):
    """The URL of a new database, through PgBouncer on loopback."""
    name, port = cluster.new_database().rpartition("/")[2], free_port()
    settings = cluster.folder / f"{name}.ini"
    settings.write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={cluster.port} user=test\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = {mode}\nlog_connections = 0\nlog_disconnections = 0\n",
        encoding="utf-8",
    )
    settings.chmod(0o644)
    with subprocess.Popen([pooler_program(), settings], user=cluster.user, stderr=subprocess.PIPE) as pooler:
        try:
            assert any(b"listening on" in line for line in pooler.stderr), "PgBouncer did not start"
            yield f"postgresql://test@127.0.0.1:{port}/{name}"
        finally:
            pooler.kill()
