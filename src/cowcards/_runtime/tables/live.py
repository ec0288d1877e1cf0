"""A table with its viewers: the one object that a host drives.

The host calls `begin` with the time and the request's token. The host then stores the entries of
that change, sends the `pushes`, and sets a timer for each of the `duties`, in that order.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cowcards._runtime import tokens
from cowcards._runtime.games import Json
from cowcards._runtime.refusals import TooManyError, WrongTokenError
from cowcards._runtime.tables import dispatch, duties, presence, pushes, render
from cowcards._runtime.tables.change import Change, Receipt
from cowcards._runtime.tables.duties import Duty
from cowcards._runtime.tables.presence import NOBODY, Presence
from cowcards._runtime.tables.pushes import SentState
from cowcards._runtime.tables.table import SPECTATOR, Table
from cowcards._runtime.wire.answers import TableState
from cowcards._runtime.wire.requests import Hello
from cowcards._text import languages, message

MOST_SPECTATORS = 200
POLLING_SECONDS = 10
"""How long a seat counts as present after polling its state, for clients that have no socket."""
HOST_AWAY_SECONDS = 120


@dataclass(slots=True, eq=False)
class Viewer:
    """One screen. Its tokens are digests, and are looked up afresh for every push."""

    token: str | None = None
    also: tuple[str, ...] = ()
    lean: bool = False
    language: str = languages.ENGLISH
    hidden: bool = False
    sent: SentState = field(default_factory=lambda: SentState(None))


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.viewers: set[Any] = set()
        self.here = self.presence = NOBODY
        """`here` is who is connected to this host, and `presence` is who is connected to any host.
        """
        self.looking = NOBODY.looking
        """The seats with a visible screen.
        Not part of `presence`, so that viewers are never told it."""
        self.elsewhere: dict[str, Presence] = {}
        """The presence at each other host, if several hosts run this table."""
        self._counted = 0
        self._polled: dict[int, float] = {}
        self._host_away_since: float | None = None

    def begin(self, now: float, token: str | None = None, receipt: Receipt | None = None) -> Change:
        present = self.presence.seats
        if self._polled:
            present |= {seat for seat, at in self._polled.items() if now - at < POLLING_SECONDS}
        return Change(self.table, now, token, receipt, present)

    def state(self, token: str | None, since: int | None, now: float) -> TableState:
        """The token's view of the table. A token that just lost its seat gets a spectator's."""
        actor = self.table.holder(token) or SPECTATOR
        if actor.seat is not None:
            self._polled[actor.seat] = now
        return render.state(self.table, actor, self.presence, since, now)

    def greet(self, viewer: Viewer, hello: Hello) -> None:
        """Adds the viewer, or switches it to another seat's view. Call `recount` afterwards."""
        token = tokens.digest(hello.token) if hello.token else None
        actor = self.table.actor(token)
        if viewer not in self.viewers:
            if actor.seat is None and not actor.host and self.here.spectators >= MOST_SPECTATORS:
                raise TooManyError(message("refusal-many-spectators"))
            viewer.lean = hello.protocol == 2
        viewer.token, viewer.also = token, tuple(map(tokens.digest, hello.also))
        viewer.sent, viewer.hidden = SentState(hello.version), hello.hidden
        viewer.language = languages.current()
        self.viewers.add(viewer)

    def recount(self, now: float) -> None:
        """Works out who is present, after `viewers` or `elsewhere` has changed."""
        table, before = self.table, self.here
        devices = (
            presence.of_device(table, (each.token, *each.also), hidden=each.hidden)
            for each in self.viewers
        )
        self.here = presence.combined(devices)
        everyone = presence.combined([self.here, *self.elsewhere.values()])
        self.presence, self.looking = everyone._replace(looking=NOBODY.looking), everyone.looking
        for seat in before.seats - self.here.seats:
            self._polled.pop(seat, None)
        missed = presence.misses_host(table, self.presence)
        self._host_away_since = (self._host_away_since or now) if missed else None
        self._counted = table.version

    def pushes(self, now: float) -> Iterable[tuple[list[Any], Json]]:
        """Each message that is due, with its viewers. Call it only after storing the change."""
        table = self.table
        if self._counted < table.details_changed:
            self.recount(now)
        made: dict[Any, tuple[list[Viewer], Json]] = {}
        sent: dict[Any, SentState] = {}
        for viewer in self.viewers:
            actor, old, present = table.holder(viewer.token), viewer.sent, self.presence
            if old.version == table.version and old.actor == actor and old.presence == present:
                continue
            if (key := (actor, viewer.lean, old, viewer.language)) in made:
                made[key][0].append(viewer)
            elif actor is None:
                detail = message("refusal-seat-lost").in_language(viewer.language)
                push = {"type": "error", "status": WrongTokenError.status, "detail": detail}
                made[key], sent[key] = ([viewer], push), old
            else:
                build = pushes.lean if viewer.lean else pushes.full
                with languages.using(viewer.language):
                    push, new = build(table, actor, present, old, now)
                if new.details is not old.details or not viewer.lean:
                    new = sent.setdefault((actor, viewer.lean, viewer.language), new)
                made[key], sent[key] = ([viewer], push), new
            viewer.sent = sent[key]
        return made.values()

    def presence_duty(self) -> Duty | None:
        """The duty to replace an absent host. Unlike `next_duty`, it depends on presence."""
        table = self.table
        if self._host_away_since is None:
            return None
        host = table.seats.index(table.host_seat) if table.host_seat else None
        away_since = max(self._host_away_since, self._polled_until(host))
        return Duty("replace_host", away_since + HOST_AWAY_SECONDS)

    def carry_out(self, duty: Duty, bot_move: str, change: Change) -> None:
        """Does nothing if the duty has lapsed, as when a bot answers late."""
        if duty == duties.next_duty(self.table):
            duties.carry_out(change, duty, bot_move)
        elif duty == self.presence_duty():
            self._host_away_since = None
            dispatch.pass_host_on(change)

    def _polled_until(self, seat: int | None) -> float:
        return 0 if seat not in self._polled else self._polled[seat] + POLLING_SECONDS
