"""Records of finished games, by the id in their link."""

import json
from contextlib import suppress

import sqlalchemy as sa

from cowcards._storage.database import Database
from cowcards._storage.errors import RaceError
from cowcards._storage.schema import replays


async def keep(database: Database, replay_id: str, body: str, now: float) -> None:
    """An id stands for one record, so keeping it again only renews it."""
    if not await renew(database, replay_id, now):
        # A database may not be in Unicode, so other letters go escaped, inside a JSON string.
        stored = body if body.isascii() else json.dumps(body)
        insert = replays.insert().values(id=replay_id, body=stored, created_at=now)
        with suppress(RaceError):
            await database.write(lambda connection: connection.execute(insert))


async def renew(database: Database, replay_id: str, now: float) -> bool:
    """Count the replay's age from now. False if there is no such replay."""
    update = replays.update().where(replays.c.id == replay_id).values(created_at=now)
    return await database.write(lambda connection: connection.execute(update).rowcount > 0)


async def fetch(database: Database, replay_id: str) -> str | None:
    query = sa.select(replays.c.body).where(replays.c.id == replay_id)
    body: str | None = await database.read(lambda connection: connection.scalar(query))
    return json.loads(body) if body and body.startswith('"') else body
