"""Clears out what nobody has used for a long time, if whoever runs the server asks for that."""

import logging
from contextlib import suppress
from functools import partial

from cowcards._server.hub import Hub
from cowcards._store import upkeep
from cowcards._store.bus import Bus
from cowcards._store.database import Database
from cowcards._store.errors import UnavailableError

_HOUR = 3600
_logger = logging.getLogger(__name__)


async def expire_old_tables(hub: Hub, database: Database, bus: Bus, days: float) -> None:
    while True:
        expire = partial(upkeep.expire, hub.clock.now() - days * 24 * _HOUR)
        with suppress(UnavailableError):
            while gone := await database.write(expire):
                _logger.info("Expired %d tables.", len(gone))
                for table_id in gone:
                    hub.drop(table_id)
                bus.send({"expired": list(gone)})
        await hub.clock.sleep(_HOUR)
