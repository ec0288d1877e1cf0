"""This device's players. The page stores the roster, and a token here is just a player's key."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from cowcards._hosts.browser.store import StorageError, Store, Write
from cowcards._runtime.players import journal
from cowcards._runtime.players.finished import news_of
from cowcards._runtime.tables import render
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.holding import Owner
from cowcards._runtime.wire.facts import AnyFact

DEVICE = "this"


async def read_facts(store: Store, player: str, *prefixes: str) -> list[AnyFact]:
    found = [each for prefix in prefixes for each in await store.values("fact", player, prefix)]
    return list(map(journal.from_stored, found))


def fact_writes(player: str, facts: Iterable[AnyFact]) -> list[Write]:
    """Returns the writes that put each fact in the page's cache and in its outbox."""
    return [
        (kind, player, fact.id, value)
        for fact in facts
        for kind, value in (("fact", fact), ("outbox", fact.id))
    ]


async def owners(store: Store, players: Collection[str]) -> dict[str, Owner]:
    found = {}
    for player in players:
        owner: Owner | None = Owner(player)
        with suppress(StorageError):  # play goes on while the browser's database is unavailable
            owner = await _owner(store, player)
        if owner:
            found[player] = owner._replace(devices={DEVICE})
    return found


async def _owner(store: Store, player: str) -> Owner | None:
    for fate in await store.values("fate", player, ""):
        return await _owner(store, fate["merged"]) if "merged" in fate else None
    return journal.person(player, await read_facts(store, player, "name/", "face/"))


def table_writes(change: Change, seated_before: Collection[str]) -> list[Write]:
    """Returns what is stored with a change: its results,
    and the table's summary for each player."""
    table = change.table
    lines = {
        seat.player: None if seat.dismissed else render.summary(table, number, change.now)
        for number, seat in enumerate(table.seats)
        if seat.player
    }
    writes: list[Write] = [
        ("table-line", p, table.id, lines.get(p)) for p in {*lines, *seated_before}
    ]
    news = news_of(table, change.recorded)
    for game in news.games if news else ():
        for seat, side in enumerate(game.sides):
            if side.player in lines:
                writes += fact_writes(side.player or "", [game.result(seat, reported=True)])
    return writes
