"""What only a server keeps of a player: their results and tables, and merging or deleting them."""

from contextlib import suppress
from typing import Annotated

import sqlalchemy as sa
from fastapi import Query, Response

from cowcards._hosts.server.callers import FromCaller, new_router, reply
from cowcards._hosts.server.players import Act
from cowcards._runtime import tokens
from cowcards._runtime.players import downloads, journal
from cowcards._runtime.refusals import DamagedError, NotAllowedError, NotFoundError, RefusalError
from cowcards._runtime.tables import holding, render
from cowcards._runtime.wire import players as wire
from cowcards._runtime.wire.answers import Summaries
from cowcards._storage.players import accounts, merging, personal_data, totals
from cowcards._text import message

router = new_router("Players", "/api")

_RESULTS_AT_ONCE = 500
_MOST_TABLES = 50


class _GoneError(RefusalError):
    status = 410


@router.get("/players/{id}", response_model=wire.PlayerState)
async def read_player(id: str, caller: FromCaller) -> Response:
    return reply(await caller.read_as(id, lambda db, me: totals.state(db, me.id)))


@router.delete("/players/{id}", status_code=204)
async def delete_player(id: str, caller: FromCaller) -> None:
    """Deletes the player for good, and erases their name from tables, replays, pads and challenges.

    A group that they own passes to its longest-standing member, or ends if it has no other member.
    """
    places = await caller.read_as(id, lambda db, me: personal_data.unindexed_places(db, me.id))

    def delete(act: Act) -> list[str]:
        ids = accounts.every_id(act.db, id)
        personal_data.delete(act.db, id, places)
        return ids

    await caller.services.players.changed(*await caller.act(id, None, delete))
    await caller.services.players.erase_names()


@router.post("/players/{id}/merges", response_model=wire.PlayerState)
async def merge_players(id: str, body: wire.Merge, caller: FromCaller) -> Response:
    """Merges another player into this player, with their games, tables, groups and devices.

    409 while both have a seat at one unfinished table.
    """

    def merge(db: sa.Connection) -> list[str]:
        both = caller.token, tokens.digest(body.token)
        accounts.lock_players(db, [accounts.require(db, token).id for token in both])
        own, other = (accounts.require(db, token).id for token in both)
        if own != id:
            raise NotAllowedError(message("account-not-yours"))
        if other != id:
            merging.merge(db, id, other, caller.now(), keep_name=body.keep_name)
        return accounts.every_id(db, id)

    await caller.account(id)
    await caller.services.players.changed(*await caller.services.database.write(merge))
    return reply(await caller.player_state(id))


@router.get("/players/{id}/results", response_model=wire.PlayerResults)
async def read_player_results(
    id: str,
    caller: FromCaller,
    since: Annotated[int, Query(ge=0, lt=2**31, description="The last answer's `serial`.")] = 0,
) -> Response:
    """Lists the player's results that are new or have changed, 500 at a time."""
    return reply(
        await caller.read_as(
            id, lambda db, _: totals.results_since(db, id, since, _RESULTS_AT_ONCE)
        )
    )


@router.post("/players/{id}/results", response_model=wire.Reported)
async def report_results(id: str, body: wire.Report, caller: FromCaller) -> Response:
    """Adds games that this server did not count. They are never rated."""
    await caller.account(id)
    facts = [journal.checked(downloads.result_fact(each.id, vars(each))) for each in body.results]
    return reply(wire.Reported(counted=len(await caller.add_facts(id, facts) or ())))


@router.get("/players/{id}/tables", response_model=Summaries)
async def read_player_tables(
    id: str,
    caller: FromCaller,
    finished: Annotated[
        bool, Query(description="Lists finished tables too, after the rest.")
    ] = False,
) -> Response:
    """Lists the 50 most recently used unfinished tables at which the player has a seat."""
    answer = Summaries(tables=[], gone=[])
    listed = await caller.read_as(
        id, lambda db, _: accounts.tables_of(db, id, finished_too=finished, most=_MOST_TABLES)
    )
    for table_id in listed:
        with suppress(NotFoundError, DamagedError):
            async with caller.tables.visit(table_id) as held:
                if (seat := holding.seat_of(held.table, id)) is not None:
                    answer["tables"].append(render.summary(held.table, seat, caller.now()))
    return reply(answer)


@router.post("/daily/offline", include_in_schema=False)
@router.post("/players/{id}/profile", include_in_schema=False)
@router.post("/players/{id}/diary", include_in_schema=False)
async def refuse_old_syncing() -> None:
    """Answers 410, as an old cached page would treat a 404 as final and drop its unsent data."""
    raise _GoneError(message("account-route-gone"))
