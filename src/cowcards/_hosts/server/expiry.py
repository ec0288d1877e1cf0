"""Clears out what nobody has used for a long time, if whoever runs the server asks for that."""

import logging
from contextlib import suppress
from functools import partial

from cowcards._hosts.server.replay_cache import ReplayCache
from cowcards._hosts.server.table_cache import TableCache
from cowcards._storage import upkeep
from cowcards._storage.bus import EVERYONE, Bus
from cowcards._storage.database import Database
from cowcards._storage.errors import UnavailableError

_HOUR = 3600
_logger = logging.getLogger(__name__)


async def expire_hourly(
    tables: TableCache, replays: ReplayCache, database: Database, bus: Bus, days: float
) -> None:
    while True:
        expire = partial(upkeep.expire, tables.clock.now() - days * 24 * _HOUR)
        with suppress(UnavailableError):
            while gone := await database.write(expire):
                _logger.info("Expired %d tables.", len(gone))
                for table_id in gone:
                    tables.drop(table_id)
                bus.send(EVERYONE, {"expired": list(gone)})
        replays.clear()
        await tables.clock.sleep(_HOUR)
