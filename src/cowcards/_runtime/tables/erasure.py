"""Removes a deleted player from a table, and erases their name from its log."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from cowcards._runtime.names import ERASED
from cowcards._runtime.tables import dispatch, resigning, series
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.duties import STAND_IN
from cowcards._runtime.tables.entries import Entry


@dataclass
class Occupancy:
    """One person's time in a seat."""

    players: set[str] = field(default_factory=set)
    """The person's player ids: none for a guest, and several after a merge."""
    named_in: list[int] = field(default_factory=list)
    """The versions of the entries that have the person's name or face."""


def occupancies(log: Sequence[Entry]) -> Iterator[tuple[Entry, list[Occupancy]]]:
    """Each entry of a whole log, with the seats' occupancies after it."""
    seats = [Occupancy() for _ in log[0]["seats"]]
    for version, entry in enumerate(log, 1):
        kind, number = entry["type"], entry.get("seat", 0)
        if kind in ("set_seat", "join", "vacate"):
            seats[number : number + 1] = [Occupancy()]
        elif kind == "remove_seat":
            del seats[number]
        if kind in ("join", "adopt", "merge") and "player" in entry:
            seats[number].players.add(entry["player"])
        if kind in ("join", "adopt", "rename", "claim"):
            seats[number].named_in.append(version)
        yield entry, seats


def erase(log: Sequence[Entry], deleted: Collection[str], change: Change) -> None:
    """Erases the `deleted` players. `log` is the whole log. Others keep their games and play on."""
    table, change.upkeep = change.table, True
    for number, seat in enumerate(table.seats):
        if seat.player in deleted:
            _leave(change, number)
    for player in [each for each in table.names_of if each in deleted]:
        change.record("erase", player=player)
    series.go_on_if_ready(change)
    everyone = {id(each): each for _, seats in occupancies(log) for each in seats}
    change.rewritten = {
        version: _without_name(log[version - 1])
        for each in everyone.values()
        if not each.players.isdisjoint(deleted)
        for version in each.named_in
    }


def _leave(change: Change, number: int) -> None:
    table, seat = change.table, change.table.seats[number]
    change.record("shut_out", seat=number, keep=[], guard=False)
    if table.ended:
        return
    if seat is table.host_seat:
        dispatch.pass_host_on(change)
    if table.game is None:
        change.record("vacate", seat=number, freed=False)
        return
    resigning.before_leaving(change, number)
    change.record("stand_in", seat=number, level=STAND_IN, left=True)
    if not any(other.access.tokens or other.player for other in table.seats if other is not seat):
        change.record("end")


def _without_name(entry: Entry) -> Entry:
    kept = {field: value for field, value in entry.items() if field != "face"}
    return kept | {"name": ERASED} if "name" in kept else kept
