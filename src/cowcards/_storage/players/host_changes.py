"""The queue by which a host's command tells a running server which players it has changed."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from cowcards._runtime import tokens
from cowcards._storage import document_rows
from cowcards._storage.schema import Json, documents
from cowcards._storage.statements import lock_for_writing

_NAME = "host-changes"
_READ = sa.select(sa.type_coerce(documents.c.body, Json)).where(
    documents.c.kind == "server", documents.c.id == _NAME
)


def add(db: sa.Connection, players: Sequence[str], now: float) -> str:
    """Call this in the transaction that makes the change. Returns the change's key."""
    key, old = tokens.new_token(), document_rows.locked(db, "server", _NAME)
    body = old.body or {"pending": {}}
    pending = body["pending"] | {key: list(players)}
    document_rows.rewrite(db, "server", _NAME, old, body | {"pending": pending}, now)
    return key


def pending(db: sa.Connection) -> dict[str, list[str]]:
    """The players' ids for each change that no server has applied yet, by the change's key."""
    return dict(_read(db).get("pending", {}))


def mark_applied(db: sa.Connection, keys: Collection[str], url: str | None) -> None:
    lock_for_writing(db)
    old = document_rows.locked(db, "server", _NAME)
    left = {key: ids for key, ids in old.body["pending"].items() if key not in keys}
    body = {"pending": left, "url": url or old.body.get("url")}
    document_rows.rewrite(db, "server", _NAME, old, body, None)


def server_url(db: sa.Connection) -> str | None:
    """The address of the server that last applied a change."""
    return _read(db).get("url")


def _read(db: sa.Connection) -> dict[str, Any]:
    return db.scalar(_READ) or {}
