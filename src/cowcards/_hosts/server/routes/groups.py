"""Making a group, joining and leaving it, and inviting it to a table."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa
from fastapi import Response

from cowcards._hosts.server.callers import Caller, FromCaller, new_router, reply
from cowcards._hosts.server.players import Act
from cowcards._runtime import tokens
from cowcards._runtime.players.limits import INVITATION_SECONDS
from cowcards._runtime.refusals import DamagedError, NotFoundError, NotNowError
from cowcards._runtime.tables import holding
from cowcards._runtime.wire import groups as wire
from cowcards._runtime.wire.players import GroupName
from cowcards._storage.players import accounts, groups, join_requests
from cowcards._text import message

router = new_router("Groups", "/api")


@router.post("/groups", status_code=201, response_model=wire.GroupMade)
async def create_group(body: wire.GroupNaming, caller: FromCaller) -> Response:
    """Creates a group, with you as its owner and its first member."""
    caller.count_creation()
    receipt = caller.receipt(body)
    group_id = tokens.public_id("group", receipt.key if receipt else tokens.new_token())

    def create(act: Act) -> str:
        if not act.repeat:
            groups.create(act.db, group_id, body.name, act.me.id, caller.now())
        return _invite(act, caller, group_id)

    link = _link(caller, group_id, await caller.act(None, body, create))
    return reply(wire.GroupMade(**link, id=group_id), 201)


@router.post("/groups/{id}/edits", status_code=204)
async def rename_group(id: str, body: wire.GroupEdit, caller: FromCaller) -> None:
    """Renames the group, or sets whether newcomers need approval. Only an owner may."""

    def edit(act: Act) -> None:
        given = {name: value for name, value in body.chosen().items() if value is not None}
        if not act.repeat:
            group = _owned(act, id)
            groups.change(act.db, group, **{"name": group.name} | given)

    await caller.act(None, body, edit)


@router.get("/groups/{id}/invite", response_model=wire.GroupLink)
async def read_group_link(id: str, caller: FromCaller) -> Response:
    """Returns a link that invites people to the group. Any member may ask.

    Each device has its own link, which stays the same until the owner renews the links.
    """
    invite = await caller.act(None, None, lambda act: _invite(act, caller, id))
    return reply(_link(caller, id, invite))


@router.post("/groups/{id}/invite", status_code=201, response_model=wire.GroupLink)
async def renew_group_link(id: str, caller: FromCaller) -> Response:
    """Issues a new link to the group, and revokes every earlier link. Only an owner may."""

    def renew(act: Act) -> str:
        if not act.repeat:
            groups.renew_link(act.db, _owned(act, id))
        return _invite(act, caller, id)

    return reply(_link(caller, id, await caller.act(None, None, renew)), 201)


@router.post("/groups/{id}/preview", response_model=wire.GroupPreview)
async def preview_group(id: str, body: wire.PreviewGroup, caller: FromCaller) -> Response:
    """Describes the group that a link leads to. It needs no player's token."""
    read = caller.services.database.read
    return reply(
        await read(lambda db: groups.preview(db, groups.read(db, id), body.invite, body.name))
    )


@router.post("/groups/{id}/members", status_code=201, response_model=wire.Joined)
async def join_group(id: str, body: wire.JoinGroup, caller: FromCaller) -> Response:
    """Joins the group. Where newcomers need approval, it answers 202 with `waiting`."""

    def join(act: Act) -> wire.Joined:
        group = groups.read(act.db, id, lock=True)
        if not act.repeat:
            groups.join(act.db, group, act.me.id, body.invite, caller.now())
        waiting = any(each["id"] == act.me.id for each in join_requests.waiting(act.db, id))
        return {"id": id, "name": group.name, "waiting": waiting}

    joined = await caller.act(None, body, join)
    return reply(joined, 202 if joined["waiting"] else 201)


@router.get("/groups/{id}/requests/{player}", response_model=GroupName)
async def read_join_request(id: str, player: str, caller: FromCaller) -> Response:
    """Names the group while you wait for its approval. 404 once you no longer do."""

    def read(db: sa.Connection, _: object) -> GroupName:
        group = groups.read(db, id)
        join_requests.require(db, id, player)
        return {"id": id, "name": group.name}

    return reply(await caller.read_as(player, read))


@router.post("/groups/{id}/requests/{player}", status_code=204)
async def approve_newcomer(id: str, player: str, caller: FromCaller) -> None:
    """Makes a waiting newcomer a member. Only an owner may."""

    def approve(act: Act) -> None:
        if not act.repeat:
            # The lock keeps the newcomer from being deleted or merged meanwhile.
            accounts.lock_players(act.db, [player] if tokens.is_public_id(player) else [])
            join_requests.approve(act.db, _owned(act, id).id, player, caller.now())

    await caller.act(None, None, approve)


@router.delete("/groups/{id}/requests/{player}", status_code=204)
async def remove_join_request(id: str, player: str, caller: FromCaller) -> None:
    """An owner turns a newcomer away. With your own id, you withdraw your request."""

    def remove(act: Act) -> None:
        group = groups.read(act.db, id, lock=True) if player == act.me.id else _owned(act, id)
        join_requests.remove(act.db, group.id, player)

    await caller.act(None, None, remove)


@router.post("/groups/{id}/members/{player}/edits", status_code=204)
async def edit_member(id: str, player: str, body: wire.MemberEdit, caller: FromCaller) -> None:
    """Names a member within this group, or shares ownership with them. Only an owner may."""

    def edit(act: Act) -> None:
        if act.repeat:
            return
        group = _owned(act, id)
        if body.name is not None:
            groups.change_member(act.db, group, player, nickname=body.name or None)
        if body.owner is not None:
            groups.set_owner(act.db, group, player, act.me.id, owns=body.owner)

    await caller.act(None, body, edit)


@router.delete("/groups/{id}/members/{player}", status_code=204)
async def remove_member(id: str, player: str, caller: FromCaller) -> None:
    """Removes a member. With your own id, you leave the group.

    An owner may remove anyone but the first owner, which also revokes all the group's links.
    """

    def remove(act: Act) -> None:
        if player == act.me.id:
            groups.leave(act.db, groups.for_member(act.db, id, player, lock=True), player)
        else:
            groups.remove(act.db, _owned(act, id), player, act.me.id)

    await caller.act(None, None, remove)


@router.post("/groups/{id}/invitations", status_code=204)
async def invite_group(id: str, body: wire.InviteGroup, caller: FromCaller) -> None:
    """Invites the group's members to a table.

    They see the invitation while a seat is open, for up to a day, or a slow game's turn if longer.
    """
    me = await caller.account()
    async with caller.tables.visit(body.table) as held:
        is_open = held.table.has_room
    caller.services.limits.invitations.spend(me.id)

    def invite(act: Act) -> tuple[str, dict[str, str | None]]:
        """Returns the group's name, and its members' names if they have yet to be told."""
        group = groups.for_member(act.db, id, me.id, lock=True)
        if not (is_open or act.repeat):
            raise NotNowError(message("account-table-closed"))
        if act.repeat or not groups.add_invitation(act.db, group, body.table, me, caller.now()):
            return group.name, {}
        return group.name, groups.names_of(act.db, id)

    group_name, untold = await caller.act(None, body, invite)
    own_name = untold.pop(me.id, me.name)
    caller.services.notifier.invite(body.table, list(untold), own_name, group_name)


@router.get("/players/{id}/invitations", response_model=wire.Invitations)
async def read_invitations(id: str, caller: FromCaller) -> Response:
    """Lists the open invitations in the player's groups, to tables where the player has no seat."""
    theirs = await caller.read_as(id, lambda db, _: groups.of_player(db, id))
    found = await open_invitations(caller, id, theirs)
    return reply(wire.Invitations(invitations=[each for each in found if not each["seated"]]))


async def open_invitations(
    caller: Caller, player: str, among: Sequence[GroupName]
) -> list[wire.Invitation]:
    by_id = {group["id"]: group for group in among}
    found: list[wire.Invitation] = []
    for row in await caller.services.database.read(
        lambda db: groups.waiting_invitations(db, list(by_id))
    ):
        with suppress(NotFoundError, DamagedError):
            async with caller.tables.visit(row.table_id) as held:
                invitation: wire.Invitation = {
                    "group": by_id[row.group_id],
                    "by": {"id": row.player_id, "name": row.nickname or row.name, "face": row.face},
                    "table": row.table_id,
                    "game": held.table.definition.name,
                    "created_at": row.created_at,
                    "seated": holding.seat_of(held.table, player) is not None,
                }
                lasts = max(INVITATION_SECONDS, held.table.settings.clock or 0)
                if held.table.has_room and caller.now() < row.created_at + lasts:
                    found.append(invitation)
    return found


def _owned(act: Act, group_id: str) -> groups.Group:
    group = groups.for_member(act.db, group_id, act.me.id, lock=True)
    groups.require_owner(act.db, group, act.me.id)
    return group


def _invite(act: Act, caller: Caller, group_id: str) -> str:
    group = groups.for_member(act.db, group_id, act.me.id, lock=True)
    return groups.invite_of(act.db, group, act.me.device, caller.raw_token or "")


def _link(caller: Caller, group_id: str, invite: str) -> wire.GroupLink:
    link = caller.services.network.link(caller.request, f"/g/{group_id}#invite={invite}")
    return wire.GroupLink(**link, invite=invite)
