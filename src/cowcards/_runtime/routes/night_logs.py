"""Reads and changes a night, and keeps it in step with its tables and scorepads.

The night's log is written first, and any later request carries out what it says: it makes missing
tables, stops those whose time is called, and logs each result. Every step can be repeated, so a
kill or a second process neither loses a game nor scores one twice.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from cowcards._runtime import tokens
from cowcards._runtime.documents import Document
from cowcards._runtime.nights import access, entries, play, requests
from cowcards._runtime.nights.access import Visitor
from cowcards._runtime.nights.night import Night, Sitting
from cowcards._runtime.nights.requests import Change
from cowcards._runtime.pads import requests as pads
from cowcards._runtime.refusals import DamagedError, NotFoundError
from cowcards._runtime.routes.caller import Caller
from cowcards._runtime.tables.change import Receipt
from cowcards._runtime.tables.holding import Owner

T = TypeVar("T")


class Loaded(NamedTuple):
    night: Night
    document: Document
    owners: Mapping[str, Owner]
    removed: set[str]
    """The players who were removed from the night's group."""
    progress: dict[str, play.Progress]
    """The progress of each sitting in play, keyed by the sitting's key."""

    def begin_change(self, now: float, who: Visitor, receipt: Receipt | None = None) -> Change:
        return Change(self.night, now, who, receipt, self.owners, self.removed)


async def load(caller: Caller, night_id: str, pad: str | None = None) -> Loaded:
    """Loads the night, and logs any new results from this round's tables and scorepads.

    Every phone asks often, so an earlier round's scorepad is read only if `pad` names it.
    """
    while True:
        document = await caller.read_document("night", night_id)
        night = entries.read(night_id, document)
        removed = await caller.removed_from(night.group) if night.group else set()
        loaded = Loaded(night, document, await caller.owners(night.players), removed, {})
        upkeep = loaded.begin_change(caller.now(), Visitor())
        requests.follow_players(upkeep)
        requests.replace_lost_organiser(upkeep)
        for sitting in night.sittings:
            if sitting in night.rounds[-1].sittings or (pad and sitting.pad_id == pad):
                await _follow_game(caller, loaded, sitting, upkeep)
        if len(night.log) == len(document.body["log"]):
            return loaded
        if await caller.write_document("night", night_id, document, body := entries.body(night)):
            stored = Document(document.version + 1, body | {"log": night.log[:]})
            return loaded._replace(document=stored)


async def change(
    caller: Caller, night_id: str, receipt: Receipt | None, decide: Callable[[Change], T]
) -> T:
    """Stores whatever `decide` records. It runs again if someone else writes first."""
    async with caller.queue_for(night_id):
        while True:
            loaded = await load(caller, night_id)
            night, who = loaded.night, await visitor(caller, loaded, caller.raw_token)
            sittings = len(night.sittings)
            asked = loaded.begin_change(caller.now(), who, receipt)
            answer = await caller.work(partial(decide, asked))
            for _ in night.sittings[sittings:]:
                caller.count_creation()
            if await caller.write_document("night", night_id, loaded.document, entries.body(night)):
                return answer


async def visitor(caller: Caller, loaded: Loaded, token: str | None) -> Visitor:
    """Finds the roles of a token, which may be an entrant's, the organiser's or a player's."""
    if not token:
        return Visitor()
    found = access.visitor(loaded.night, loaded.owners, tokens.digest(token))
    if not found.is_known and loaded.owners and (holder := await caller.find_holder(token)):
        return access.visitor(loaded.night, loaded.owners, None, holder)
    return found


async def _follow_game(caller: Caller, loaded: Loaded, sitting: Sitting, upkeep: Change) -> None:
    night = loaded.night
    is_open = night.awaits(sitting)
    score, walked_off = sitting.reported, sitting.walked_off
    if sitting.dealt and is_open:
        with suppress(DamagedError):  # the organiser can move a damaged table to a real deck
            standing = await _run_table(caller, loaded, sitting)
            if isinstance(standing, play.Progress):
                loaded.progress[sitting.key] = standing
            elif not sitting.deck:
                score, walked_off = standing
    if sitting.deck:
        document = await caller.read_document("pad", sitting.pad_id)
        if document.version:
            score = play.pad_score(pads.read(document).pad)
            walked_off = night.absent_from(sitting) if is_open else walked_off
        elif is_open:
            await caller.write_document(
                "pad", sitting.pad_id, document, play.new_pad(night, sitting)
            )
    if score != sitting.reported:
        stored = score and list(score)
        upkeep.record("result", table=sitting.key, score=stored, walked_off=walked_off)


async def _run_table(
    caller: Caller, loaded: Loaded, sitting: Sitting
) -> play.Outcome | play.Progress:
    tables = caller.tables

    async def run() -> play.Outcome | play.Progress:
        async with tables.visit(sitting.table_id) as held:
            return await tables.change(held, partial(play.run_table, loaded.night, sitting))

    with suppress(NotFoundError):
        return await run()
    make = partial(play.new_table, loaded.night, sitting, loaded.owners)
    await tables.create(make, lambda _: None, Receipt(sitting.key, ""))
    return await run()
