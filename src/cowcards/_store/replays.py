"""Records of finished games, by the id in their link."""

from contextlib import suppress

import sqlalchemy as sa

from cowcards._store.database import Database
from cowcards._store.errors import RaceError
from cowcards._store.schema import replays


async def keep(database: Database, replay_id: str, body: str, now: float) -> None:
    """An id stands for one record, so keeping it twice changes nothing."""
    insert = replays.insert().values(id=replay_id, body=body, created_at=now)
    with suppress(RaceError):
        await database.write(lambda connection: connection.execute(insert))


async def fetch(database: Database, replay_id: str) -> str | None:
    query = sa.select(replays.c.body).where(replays.c.id == replay_id)
    body: str | None = await database.read(lambda connection: connection.scalar(query))
    return body
