"""Real servers on loopback, for the benchmarks, the fault runs and the tests."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import psycopg

direct = build_opener(ProxyHandler({}))


def free_port() -> int:
    """A port that a server can listen on, and that the system gives nobody else for a minute."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port: int = listener.getsockname()[1]
        # The side that closes first stays in TIME_WAIT, which keeps its port out of circulation.
        with socket.create_connection(("127.0.0.1", port)):
            listener.accept()[0].close()
    return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class ServerProcess:
    """`cowcards serve`, with its output in `log`. By default its database is in `folder`."""

    interpreter = sys.executable
    program: Sequence[str] = ("-m", "cowcards", "serve")

    def __init__(self, folder: Path, *options: str, database: str | None = None) -> None:
        self.port = free_port()
        self.local_url = f"http://127.0.0.1:{self.port}"
        self.database = database or f"sqlite:///{folder / 'tables.db'}"
        self.log = folder / f"server-{self.port}.log"
        self._options = ("--port", str(self.port), "--database", self.database, *options)

    def launch(self) -> None:
        with self.log.open("ab") as output:
            command = [self.interpreter, *self.program, *self._options]
            self.process = subprocess.Popen(command, stdout=output, stderr=output)

    def await_health(self) -> None:
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.local_url}/healthz").close()
                return
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server didn't start:\n{self.log.read_text()}")

    def start(self) -> None:
        self.launch()
        self.await_health()

    def kill(self) -> None:
        """SIGKILL: no chance to say goodbye."""
        self.process.kill()
        self.process.wait()

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    @property
    def cpu_seconds(self) -> float:
        """All its threads' time so far, in the kernel too."""
        times = psutil.Process(self.process.pid).cpu_times()
        return times.user + times.system

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def postgres_programs() -> Path | None:
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).parent for path in found if path), None)


def _unprivileged(folder: str) -> dict[str, Any]:
    """PostgreSQL and PgBouncer refuse to run as root. Gives `Popen` another user, with `folder`."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        shutil.chown(folder, "postgres")
        return {"user": "postgres"}
    return {}


class Postgres:
    def __init__(self, programs: Path, folder: str) -> None:
        self._programs, self._folder = programs, folder
        self._port, self._names = free_port(), count()
        self._as = _unprivileged(folder)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=cows", "--encoding=UTF8")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, check=True, cwd=self._folder, stdout=subprocess.DEVNULL, **self._as)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "-o", options, "-l", f"{self._folder}/log")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-m", "fast")

    @property
    def cpu_seconds(self) -> float:
        main = psutil.Process(int(Path(self._folder, "data/postmaster.pid").read_text().split()[0]))
        return sum(sum(process.cpu_times()[:4]) for process in [main, *main.children()])

    def new_database(self, encoding: str = "UTF8") -> str:
        base, name = f"postgresql://cows@127.0.0.1:{self._port}", f"cows{next(self._names)}"
        with psycopg.connect(f"{base}/postgres", autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING {encoding}"
            )
        return f"{base}/{name}"


@contextmanager
def pgbouncer(program: str, database: str) -> Iterator[str]:
    """PgBouncer in session mode, in front of `database`. Gives the URL that goes through it."""
    behind, port = urlsplit(database), free_port()
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={behind.port} user=cows\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "pool_mode = session\nauth_type = any\n"
        )
        with subprocess.Popen([program, "-q", settings], **_unprivileged(folder)) as pooler:
            try:
                while pooler.poll() is None and not is_listening(port):
                    time.sleep(0.05)
                yield f"postgresql://cows@127.0.0.1:{port}{behind.path}"
            finally:
                pooler.kill()


@contextmanager
def postgres() -> Iterator[Postgres]:
    """A PostgreSQL of our own, on a free port."""
    programs = postgres_programs()
    if programs is None:
        raise RuntimeError("PostgreSQL is not installed.")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(programs, folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
