"""Records of finished games, by the id in their link."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._runtime.refusals import NotFoundError
from cowcards._storage.database import Database
from cowcards._storage.errors import RaceError
from cowcards._storage.players import appearances
from cowcards._storage.replay_rows import body_of, text_of
from cowcards._storage.schema import replays
from cowcards._text import message


class StoredReplays:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, text: str, players: Mapping[int, str], now: float, allow: Callable[[int], None]
    ) -> str:
        """Stores a record and returns its id. Adding the same record again resets its age to `now`.

        `players` maps its named seats to player ids. `allow` is called with the size of a new
        record, and may raise to refuse it.
        """
        replay_id = tokens.public_id("replay", text)

        def renew(db: sa.Connection) -> int:
            appearances.note(db, "replay", replay_id, players)
            return db.execute(_renewal(replay_id, now)).rowcount

        if not await self._database.write(renew):
            body = await asyncio.to_thread(body_of, text)
            allow(max(len(body), len(text.encode())))
            insert = replays.insert().values(id=replay_id, body=body, created_at=now)
            with suppress(RaceError):
                await self._database.write(lambda db: db.execute(insert))
        return replay_id

    async def renew(self, replay_id: str, now: float) -> None:
        await self.require(replay_id)
        await self._database.write(lambda db: db.execute(_renewal(replay_id, now)))

    async def require(self, replay_id: str) -> None:
        await self._read(replays.c.id, replay_id)

    async def read(self, replay_id: str) -> str:
        return text_of(await self._read(replays.c.body, replay_id))

    async def _read(self, column: sa.ColumnElement[str], replay_id: str) -> str:
        query = sa.select(column).where(replays.c.id == replay_id)
        if tokens.is_public_id(replay_id) and (
            found := await self._database.read(lambda db: db.scalar(query))
        ):
            return found
        raise NotFoundError(message("refusal-no-replay"))


def _renewal(replay_id: str, now: float) -> sa.Update:
    return replays.update().filter_by(id=replay_id).values(created_at=now)
