"""Reads and writes a document as one part of a larger transaction."""

import json
from typing import Any, Literal

import sqlalchemy as sa

from cowcards._runtime.documents import Document
from cowcards._storage.schema import documents

DocumentKind = Literal["pad", "daily", "challenge", "night", "secret", "server", "snapshot"]


def locked(db: sa.Connection, kind: DocumentKind, name: str) -> Document:
    """Reads a document within a transaction, which may then `rewrite` it."""
    query = sa.select(documents.c.version, documents.c.body).filter_by(kind=kind, id=name)
    row = db.execute(query.with_for_update()).first()
    return Document(row.version, json.loads(row.body)) if row else Document()


def rewrite(
    db: sa.Connection, kind: DocumentKind, name: str, old: Document, body: Any, now: float | None
) -> None:
    """Writes the document. Without `now`, its time of last use is left unchanged."""
    values = {"version": old.version + 1, "body": json.dumps(body)}
    values |= {"active_at": now} if now else {}
    if not old.version:
        db.execute(documents.insert().values(kind=kind, id=name, **values))
    elif body != old.body:
        db.execute(documents.update().filter_by(kind=kind, id=name).values(values))
