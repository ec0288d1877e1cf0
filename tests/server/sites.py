import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

import sqlalchemy as sa
from starlette.testclient import TestClient

from cowcards._hosts.server.app import make_app
from cowcards._hosts.server.clock import Clock
from cowcards._hosts.server.options import Options
from cowcards._hosts.server.services import Services
from tests.serving import Tables

NOON = 1_800_014_400.0  # 15 January 2027, UTC


@dataclass
class Alarm:
    when: float
    callback: object

    def cancel(self):
        self.callback = None


class HandClock(Clock):
    def __init__(self, time):
        self.time, self.alarms = time, []

    def now(self):
        return self.time

    def call_at(self, when, callback):
        self.alarms.append(Alarm(when, callback))
        return self.alarms[-1]

    def ring(self):
        due = [alarm for alarm in self.alarms if alarm.when <= self.time and alarm.callback]
        self.alarms = [alarm for alarm in self.alarms if alarm.when > self.time]
        for alarm in due:
            alarm.callback()
        return bool(due)


class Api(Tables):
    def __init__(self, client, services):
        self.client, self.services = client, services

    def call(self, path, body=None, token=None, key=None, **headers):
        """GETs `/api{path}`, or POSTs `body` to it, and gives the response."""
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        method = "GET" if body is None else "POST"
        return self.client.request(method, f"/api{path}", json=body, headers=headers)

    def api(self, path, body=None, token=None, key=None):
        response = self.call(path, body, token, key)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refusal(self, *arguments, **options):
        response = self.call(*arguments, **options)
        return response.status_code, response.json()["detail"]

    def wait(self, seconds, up=True):
        """Moves the clock on, and lets everything that falls due happen. `up`: it was no outage."""

        async def run():
            self.services.clock.time += seconds
            if up:
                self.services.tables.uptime.seen = self.services.clock.time
            await self.services.tables.background.settle()
            while self.services.clock.ring():
                await self.services.tables.background.settle()

        self.client.portal.call(run)

    @contextmanager
    def statements(self):
        """Gives a list of the SQL that runs meanwhile."""
        run, engine = [], self.services.database.engine

        def note(connection, cursor, statement, *_):
            run.append(statement)

        sa.event.listen(engine, "before_cursor_execute", note)
        yield run
        sa.event.remove(engine, "before_cursor_execute", note)

    @contextmanager
    def socket(self, table, seat=None, **hello):
        with self.client.websocket_connect(f"ws://localhost/api{table.route('/live')}") as socket:
            socket.send_json({"token": table.tokens.get(seat), **hello})
            yield socket


@contextmanager
def running(database, now=NOON, address="203.0.113.5", **options):
    options.setdefault("limit_scale", 1000)  # allowances don't refill while the clock stands still
    services = Services(Options(database=database, **options), HandClock(now))
    with TestClient(make_app(services), "http://localhost", client=(address, 1)) as client:
        yield Api(client, services)


def new_key():
    return secrets.token_hex(16)


def finish_game(table):
    """Plays for every person until the game in progress is over."""
    chance = Random(0)
    while (view := table.state()["view"])["winner"] is None:
        legal = table.state(view["turn"])["view"]["legal"]
        table.play(legal[0] if "guesser" in view else chance.choice(legal))


def heard(socket, wanted):
    while not wanted(message := socket.receive_json()):
        pass
    return message
