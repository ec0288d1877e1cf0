"""A table in this process's memory, and the sockets that watch it."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from pydantic_core import to_json

from cowcards._server import render
from cowcards._server.clock import Timer
from cowcards._server.presence import NOBODY, Presence, combined
from cowcards._server.wire.answers import (
    ErrorMessage,
    Progress,
    ReactionMessage,
    ServerMessage,
    TableState,
)
from cowcards._store.logs import Listing
from cowcards._tables.commands import Reaction
from cowcards._tables.moves import Duty
from cowcards._tables.table import SPECTATOR, Actor, Table

MOST_UNSENT = 256
POLLING_SECONDS = 10


def encode(message: ServerMessage) -> str:
    return to_json(message).decode()


@dataclass(slots=True, eq=False)
class Watcher:
    """One socket. Its tokens are digests, and are looked up afresh for every push."""

    token: str | None = None
    also: tuple[str, ...] = ()
    version: int | None = None
    """The last version that it has."""
    actor: Actor | None = None
    """Whose state it was last sent."""
    outbox: asyncio.Queue[str | ErrorMessage] = field(default_factory=asyncio.Queue)
    dismissed: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= MOST_UNSENT:
            self.dismiss(429, "This connection fell too far behind. Connect again.")
        elif not self.dismissed.is_set():
            self.outbox.put_nowait(text)

    def dismiss(self, status: int, detail: str) -> None:
        if not self.dismissed.is_set():
            self.dismissed.set()
            self.outbox.put_nowait({"type": "error", "status": status, "detail": detail})


@dataclass(slots=True, eq=False)
class Room:
    """Read or change `table` only inside `Hub.visit`: outside, it may be ahead of the database."""

    id: str
    loaded: Table | None = None
    """None until it is read from the log, and again after any doubt about a commit."""
    listing: Listing | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    visitors: int = 0
    visited: float = 0

    watchers: set[Watcher] = field(default_factory=set)
    here: Presence = NOBODY
    elsewhere: dict[str, Presence] = field(default_factory=dict)
    """By process."""
    presence: Presence = NOBODY
    polled: dict[int, float] = field(default_factory=dict)
    """When each seat last called over plain HTTP, as a program with no socket does."""
    host_away_since: float | None = None
    reaction_keys: deque[str] = field(default_factory=lambda: deque(maxlen=16))

    pushed: dict[tuple[int, int | None, int | None], Progress] = field(default_factory=dict)
    """The last push, by version, seat and `since`: the answer to a move says the same again."""

    duty: Duty | None = None
    timer: Timer | None = None

    @property
    def table(self) -> Table:
        assert self.loaded is not None
        return self.loaded

    def attending(self, now: float) -> set[int]:
        recent = {seat for seat, when in self.polled.items() if now - when < POLLING_SECONDS}
        return recent | self.presence.seats

    def state(self, actor: Actor, since: int | None, now: float) -> TableState:
        table, seat = self.table, actor.seat
        progress = self.pushed.pop((table.version, seat, since), None)
        progress = progress or render.progress(table, seat, since, now)
        progress["now"] = round(now, 3)
        return render.state(table, actor, self.presence, since, progress)

    def recount(self) -> bool:
        """Work out who is present. True if that has changed."""
        seats, host, spectators = set(), False, 0
        for watcher in self.watchers:
            actors = [self.table.holder(t) or SPECTATOR for t in (watcher.token, *watcher.also)]
            held = {actor.seat for actor in actors if actor.seat is not None}
            hosting = any(actor.host for actor in actors)
            seats |= held
            host |= hosting
            spectators += not held and not hosting
        for seat in self.here.seats - seats:
            self.polled.pop(seat, None)
        before, self.here = self.presence, Presence(frozenset(seats), host, spectators)
        self.presence = combined([self.here, *self.elsewhere.values()])
        return self.presence != before

    def push(self, now: float, *, everyone: bool = False) -> None:
        """Bring each watcher up to date. With `everyone`, even those who have this version."""
        table = self.table
        self.pushed.clear()
        texts: dict[tuple[Actor, int | None, bool], str] = {}
        for watcher in self.watchers:
            actor = table.holder(watcher.token)
            if actor is None:
                watcher.dismiss(401, "This device no longer holds that seat. You can still watch.")
                continue
            whole = everyone or actor != watcher.actor or (watcher.version or 0) < table.framed
            if not whole and watcher.version == table.version:
                continue
            key = (actor, watcher.version, whole)
            if key not in texts:
                texts[key] = encode(self._message(*key, now))
            watcher.send(texts[key])
            watcher.actor, watcher.version = actor, table.version

    def react(self, seat: int, reaction: Reaction) -> None:
        for watcher in self.watchers:
            version = watcher.version or 0
            message = ReactionMessage(
                type="reaction", version=version, seat=seat, reaction=reaction
            )
            watcher.send(encode(message))

    def _message(self, actor: Actor, since: int | None, whole: bool, now: float) -> ServerMessage:
        if whole:
            return {"type": "state", **self.state(actor, since, now)}
        progress = render.progress(self.table, actor.seat, since, now)
        self.pushed[self.table.version, actor.seat, since] = progress
        return {"type": "update", **progress}
