"""Brings a table up to date with changes that its players made elsewhere."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from cowcards._runtime.tables import erasure, holding
from cowcards._runtime.tables.change import Change
from cowcards._runtime.tables.entries import Entry
from cowcards._runtime.tables.holding import Owner
from cowcards._runtime.tables.table import Table


async def follow_players(
    table: Table,
    read_owners: Callable[[list[str]], Awaitable[Mapping[str, Owner]]],
    read_log: Callable[[], Awaitable[list[Entry]]],
    change: Callable[[Callable[[Change], None]], Awaitable[None]],
) -> None:
    """Applies the players' revocations, renames, merges and deletions to the table.

    Each table catches up by itself, so such a change is one write however many tables there are.
    """
    if not (players := list(table.names_of)):
        return
    owners = await read_owners(players)
    await change(partial(holding.follow, owners))
    if deleted := set(players) - owners.keys():
        await change(partial(erasure.erase, await read_log(), deleted))
