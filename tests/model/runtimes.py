"""The server and the devices' workers, for `web/model`, which drives them in lines of JSON."""

import json
import random
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partialmethod
from types import SimpleNamespace

import sqlalchemy as sa

from cowcards import _engine
from cowcards._hosts.browser import Host, caller, tables
from cowcards._hosts.server.app import make_app
from cowcards._hosts.server.options import Options
from cowcards._hosts.server.services import Services
from cowcards._storage import database
from cowcards._storage.connect import migrate
from tests.server.sites import HandClock


class Runtimes:
    """Each public method is a command. Nothing runs between commands, so a history repeats."""

    def __init__(self, node, monkeypatch):
        self._node, self._services, self._now = node, None, 0
        self._random, self._hosts, self._backups = random.Random(), {}, []
        # One engine serves every history, as it keeps the statements that it has compiled.
        self._sqlite = sqlite3.connect(":memory:")
        engine = sa.create_engine(
            "sqlite://", creator=lambda: self._sqlite, poolclass=sa.StaticPool
        )
        migrate(engine)
        self._empty = self._sqlite.serialize()
        monkeypatch.setattr(engine, "dispose", lambda: None)
        monkeypatch.setattr(database, "open_engine", lambda url: engine)
        monkeypatch.setattr(_engine, "location", cache(_engine.location))
        monkeypatch.setattr(ThreadPoolExecutor, "submit", _run_at_once)
        monkeypatch.setattr(random, "_urandom", self._random.randbytes)
        for module in (caller, tables):
            monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: self._now))

    async def serve(self):
        while line := self._node.stdout.readline():
            command, self._now, arguments = json.loads(line)
            self.send({"result": await getattr(self, command)(*arguments)})
        await self._stop()
        self._sqlite.close()

    def send(self, message):
        self._node.stdin.write(json.dumps(message) + "\n")
        self._node.stdin.flush()

    def ask(self, method, arguments):
        self.send({"method": method, "arguments": arguments})
        return json.loads(self._node.stdout.readline())

    async def begin(self, seed):
        await self._stop()
        self._random.seed(seed)
        self._hosts, self._backups = {}, [self._empty]
        await self._start(self._empty)

    async def back_up(self):
        self._backups.append(self._sqlite.serialize())

    async def restore(self, age):
        """The oldest backup is an empty database. What is replaced becomes the newest."""
        await self._stop()
        chosen = self._backups[-1 - age % len(self._backups)]
        await self.back_up()
        await self._start(chosen)

    async def fetch(self, method, address, headers, body):
        path, _, query = address.partition("?")
        scope = {
            "type": "http",
            "http_version": "1.1",
            "scheme": "http",
            "method": method,
            "path": path,
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers],
            "client": ("203.0.113.5", 1),
        }
        sent = []

        async def receive():
            return {"type": "http.request", "body": body.encode()}

        async def send(message):
            sent.append(message)

        self._services.clock.time = self._services.tables.uptime.seen = self._now
        await self._app(scope, receive, send)
        await self._services.tables.background.settle()
        return {
            "status": sent[0]["status"],
            "headers": [(name.decode(), value.decode()) for name, value in sent[0]["headers"]],
            "text": b"".join(part.get("body", b"") for part in sent[1:]).decode(),
        }

    async def tell_worker(self, worker, message, body):
        if worker not in self._hosts:
            self._hosts[worker] = Host(_Worker(self))
        await self._hosts[worker].receive(message, body.encode())

    async def journals(self):
        """By account, read from the database and not through a route."""
        found = {player: [] for (player,) in self._sqlite.execute("SELECT id FROM players")}
        for player, body in self._sqlite.execute("SELECT player_id, body FROM facts"):
            found[player].append(json.loads(body))
        return found

    async def _start(self, backup):
        self._sqlite.deserialize(backup)
        options = Options(database="sqlite://", limit_scale=1000)
        self._services = Services(options, HandClock(self._now))
        self._app = make_app(self._services)
        await self._services.start()
        await self._services.tables.background.settle()

    async def _stop(self):
        if self._services:
            await self._services.close()


class _Worker:
    """Passes each call on to the real `web/worker/host.ts`."""

    def __init__(self, runtimes):
        self._runtimes = runtimes

    def post(self, message):
        self._runtimes.ask("post", [message])

    async def _call(self, method, *arguments):
        return self._runtimes.ask(method, arguments)

    read = partialmethod(_call, "read")
    append = partialmethod(_call, "append")
    list = partialmethod(_call, "list")
    write = partialmethod(_call, "write")


def _run_at_once(executor, work, *arguments):
    future = Future()
    try:
        future.set_result(work(*arguments))
    except Exception as error:
        future.set_exception(error)
    return future
