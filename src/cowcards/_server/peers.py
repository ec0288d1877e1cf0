"""What processes on one database tell each other: new entries, reactions, and who is present."""

from cowcards._server.hub import Hub
from cowcards._server.presence import NOBODY, Presence
from cowcards._server.room import Room
from cowcards._store.bus import Bus, Message
from cowcards._tables.commands import Reaction

SILENT_SECONDS = 4
"""A process that says nothing for this long has died, and its people are gone."""


class Peers:
    def __init__(self, hub: Hub, bus: Bus) -> None:
        self._hub, self._bus = hub, bus
        self._heard: dict[str, float] = {}
        hub.on_presence = self._tell_presence

    def start(self) -> None:
        self._bus.listen(self._hear, self._catch_up)

    def react(self, room: Room, seat: int, reaction: Reaction) -> None:
        room.react(seat, reaction)
        self._bus.send({"table": room.id, "seat": seat, "reaction": reaction})

    def beat(self, now: float) -> None:
        self._bus.send({})
        for process in [p for p, when in self._heard.items() if now - when > SILENT_SECONDS]:
            del self._heard[process]
            for room in self._hub.rooms.values():
                if room.elsewhere.pop(process, None):
                    self._hub.refresh(room)

    def _tell_presence(self, room: Room, *, ask: bool = True) -> None:
        here = room.here
        counts = [sorted(here.seats), here.host, here.spectators]
        self._bus.send({"table": room.id, "present": counts, "ask": ask})

    def _catch_up(self) -> None:
        """Messages may have been missed, so read the logs and ask who is present."""
        for room in self._hub.rooms.values():
            if room.watchers or room.elsewhere:
                room.elsewhere.clear()
                self._hub.refresh(room, catch_up=True)
                self._tell_presence(room)

    def _hear(self, process: str, message: Message) -> None:
        if process not in self._heard:  # new, or back after a silence in which we wrote it off
            for room in self._hub.rooms.values():
                if room.watchers:
                    self._tell_presence(room)
        self._heard[process] = self._hub.clock.now()

        for table_id in message.get("expired", ()):
            self._hub.drop(table_id)
        watched = self._hub.rooms.get(message.get("table", ""))
        if watched is None:
            return
        if "version" in message:
            if watched.watchers or watched.duty or watched.visitors:
                self._hub.refresh(watched, catch_up=True)
        elif "reaction" in message:
            watched.react(message["seat"], message["reaction"])
        elif "present" in message:
            self._note_presence(watched, process, message)

    def _note_presence(self, room: Room, process: str, message: Message) -> None:
        seats, host, spectators = message["present"]
        present = room.elsewhere[process] = Presence(frozenset(seats), host, spectators)
        if present == NOBODY:
            del room.elsewhere[process]
        self._hub.refresh(room)
        if message["ask"] and room.watchers:
            self._tell_presence(room, ask=False)
