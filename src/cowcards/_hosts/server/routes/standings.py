"""A group's games and standings. Every route here is for members only."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, TypeVar

import sqlalchemy as sa
from fastapi import Query, Response

from cowcards._hosts.server.callers import Caller, FromCaller, download, new_router, reply
from cowcards._hosts.server.players import Act
from cowcards._hosts.server.routes.groups import open_invitations
from cowcards._runtime import spreadsheets, tokens
from cowcards._runtime.daily import days, links
from cowcards._runtime.daily.facts import diary_of
from cowcards._runtime.daily.puzzles import Puzzles
from cowcards._runtime.players import standings_export
from cowcards._runtime.players.finished import place_of
from cowcards._runtime.refusals import InvalidError, NotAllowedError, NotFoundError
from cowcards._runtime.routes.daily import seed_of
from cowcards._runtime.routes.replays import share
from cowcards._runtime.tables.archive import Excerpt
from cowcards._runtime.wire import groups as wire
from cowcards._runtime.wire.answers import Found
from cowcards._runtime.wire.daily import EASTMOST, WESTMOST, Size
from cowcards._storage.players import group_history, group_pads, groups, join_requests
from cowcards._text import message

T = TypeVar("T")

router = new_router("Groups", "/api/groups/{id}")

_GAMES_AT_ONCE = 20

Zone = Annotated[int | None, Query(ge=WESTMOST, le=EASTMOST, description="Minutes ahead of UTC.")]
Month = Annotated[str | None, Query(description="Such as 2027-01. This one by default.")]


@router.get("", response_model=wire.GroupState)
async def read_group(
    id: str,
    caller: FromCaller,
    month: Month = None,
    zone: Zone = None,
    end_zone: Zone = None,
) -> Response:
    """Returns the group, with its members and its standings for all time and for one month.

    The month begins at midnight in `zone`, which is UTC by default. It ends at midnight in
    `end_zone`, which you need to give only if the clocks change during the month.
    """
    player, state = await _read_state(caller, id, month, zone, end_zone)
    state["invitations"] = await open_invitations(
        caller, player, [{"id": id, "name": state["name"]}]
    )
    return reply(state)


@router.get("/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_standings(
    id: str, caller: FromCaller, month: Month = None, zone: Zone = None, end_zone: Zone = None
) -> Response:
    """Returns the standings for all time and for one month, as CSV. Only an owner may ask."""
    player, state = await _read_state(caller, id, month, zone, end_zone)
    if player not in state["owners"]:
        raise NotAllowedError(message("account-owner-only"))
    data = spreadsheets.as_csv(standings_export.rows(state))
    return download(data, f"standings-{state['month']}.csv", "text/csv")


async def _read_state(
    caller: Caller, id: str, month: str | None, zone: int | None, end_zone: int | None
) -> tuple[str, wire.GroupState]:
    """Returns the calling member's id, and the group without its invitations."""
    period = month or f"{days.day_at(caller.now(), zone or 0):%Y-%m}"
    if not re.fullmatch("[1-9][0-9]{3}-(0[1-9]|1[0-2])", period):
        raise InvalidError(message("account-month"))
    local = group_history.Month(period, zone or 0, (zone or 0) if end_zone is None else end_zone)

    def read(db: sa.Connection, group: groups.Group, player: str) -> tuple[str, wire.GroupState]:
        members, owners = groups.members_of(db, id), groups.owners_of(db, group)
        standings = partial(group_history.standings_of, db, id, [each["id"] for each in members])
        return player, {
            "id": id,
            "name": group.name,
            "owner": group.owner_id,
            "owners": owners,
            "approval": group.approval,
            "requests": join_requests.waiting(db, id) if player in owners else [],
            "members": members,
            "standings": standings(),
            "month": period,
            "month_standings": standings(local),
            "invitations": [],
        }

    return await _as_member(caller, id, read)


@router.get("/rivals/{player}", response_model=wire.HeadToHead)
async def read_head_to_head(id: str, player: str, caller: FromCaller) -> Response:
    """Returns one member's wins and losses against each of the other members."""
    return reply(
        await _as_member(caller, id, lambda db, *_: group_history.head_to_head(db, id, player))
    )


@router.get("/games", response_model=wire.GroupGames)
async def read_group_games(
    id: str, caller: FromCaller, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Response:
    """Lists the group's games, newest first, twenty at a time."""
    recent = partial(group_history.recent_games, skip=skip, most=_GAMES_AT_ONCE)
    return reply(await _as_member(caller, id, recent))


@router.post("/games/{game}/replays", status_code=201, response_model=Found)
async def share_group_game(id: str, game: str, caller: FromCaller) -> Response:
    """The game's replay id, while its table is kept. The replay names no non-member player."""
    game = game if tokens.is_public_id(game) else ""
    if found := await _as_member(caller, id, lambda db, *_: group_history.replay_of(db, id, game)):
        table_id, number = place_of(found[0])
        with suppress(NotFoundError):
            async with caller.tables.visit(table_id) as held:
                people = {n for n in found[1] if not held.table.seats[n].level}
                excerpt = Excerpt(held.table, number, people)
            return reply(await share(caller, table_id, excerpt), 201)
    raise NotFoundError(message("account-no-replay"))


@router.get("/daily", response_model=wire.GroupDaily)
async def read_group_daily(
    id: str, caller: FromCaller, zone: Zone = None, size: Size = "usual"
) -> Response:
    """Returns the members' results at today's row. `zone` defaults to your last time zone."""
    me, seed = (await caller.account()).id, await seed_of(caller)
    if zone is None:
        zone = diary_of(await caller.read_facts(me, "zone/"), seed).zone
    day = days.day_at(caller.now(), zone or 0)
    prefix = f"daily/{size}/{day}/"
    played = await _as_member(caller, id, lambda db, *_: group_history.daily_facts(db, id, prefix))

    def compare() -> wire.GroupDaily:
        results: list[wire.MemberDaily] = []
        other_row = []
        for (player, diary), facts in played.items():
            puzzles = Puzzles(seed, size, diary_of(facts, seed).sections[size], day)
            if not (attempt := puzzles.attempt(day)).over:
                continue
            if puzzles.dealer(day):
                other_row.append(player)
                continue
            results.append(
                {
                    "player": player,
                    "guesses": len(attempt.guesses),
                    "found": attempt.found,
                    "diary": links.for_day(seed, diary, size, day),
                    "late": puzzles.is_late(day),
                }
            )
        results.sort(key=lambda each: (not each["found"], each["guesses"]))
        is_done = me in other_row or any(each["player"] == me for each in results)
        return {"day": str(day), "results": results if is_done else None, "other_row": other_row}

    return reply(await caller.work(compare))


@router.post("/pads", status_code=201, response_model=wire.PadEntered)
async def enter_pad(id: str, body: wire.EnterPad, caller: FromCaller) -> Response:
    """Counts a scorepad's games for the group, unrated. Later changes to the pad count too."""
    caller.count_creation()

    def enter(act: Act) -> wire.PadEntered:
        group = groups.for_member(act.db, id, act.me.id, lock=True)
        if not act.repeat:
            group_pads.enter(act.db, group, act.me.id, body, caller.now())
        return group_pads.summary(act.db, group, act.me.id, body.pad)

    return reply(await caller.act(None, body, enter), 201)


@router.get("/pads/{pad}", response_model=wire.PadEntered)
async def read_entered_pad(id: str, pad: str, caller: FromCaller) -> Response:
    """Returns the member at each seat of a scorepad that counts for the group."""
    return reply(await _as_member(caller, id, partial(group_pads.summary, pad_id=pad)))


@router.delete("/pads/{pad}", status_code=204)
async def withdraw_pad(id: str, pad: str, caller: FromCaller) -> None:
    """Removes a scorepad's games from the group. The member who entered it or the owner may."""

    def withdraw(act: Act) -> None:
        group = groups.for_member(act.db, id, act.me.id, lock=True)
        group_pads.withdraw(act.db, group, act.me.id, pad)

    await caller.act(None, None, withdraw)


async def _as_member(
    caller: Caller, group_id: str, read: Callable[[sa.Connection, groups.Group, str], T]
) -> T:
    """`read` is given the group and the calling member."""
    player = (await caller.account()).id
    return await caller.services.database.read(
        lambda db: read(db, groups.for_member(db, group_id, player), player)
    )
